/** /log and /undo. */
@NullMarked
package barnstormer.feature.journal;

import org.jspecify.annotations.NullMarked;
