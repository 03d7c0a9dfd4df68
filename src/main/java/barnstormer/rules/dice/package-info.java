/** Dice, their notation and their exact odds. */
@NullMarked
package barnstormer.rules.dice;

import org.jspecify.annotations.NullMarked;
