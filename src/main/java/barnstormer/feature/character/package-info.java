/** /character: showing, listing, importing, exporting, editing and deleting the sheets of any game. */
@NullMarked
package barnstormer.feature.character;

import org.jspecify.annotations.NullMarked;
