/** The life-path engine. A path is straight-line code that asks and rolls; its state is a tape, replayed on each move. */
@NullMarked
package barnstormer.rules.lifepath;

import org.jspecify.annotations.NullMarked;
