/** /roll and /odds: tests in any game, plain dice, secret rolls and opposed tests. */
@NullMarked
package barnstormer.feature.roll;

import org.jspecify.annotations.NullMarked;
