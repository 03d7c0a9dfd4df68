/** /settings: the GM role, the default game, the campaign year and house rules. */
@NullMarked
package barnstormer.feature.settings;

import org.jspecify.annotations.NullMarked;
