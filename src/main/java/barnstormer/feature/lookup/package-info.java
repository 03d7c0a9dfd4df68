/** /rules: looks up any game's skills, careers, weapons, tables and procedures. */
@NullMarked
package barnstormer.feature.lookup;

import org.jspecify.annotations.NullMarked;
