/** Attacks, wounds, gear and the fight tracker, for any game that has them. */
@NullMarked
package barnstormer.feature.combat;

import org.jspecify.annotations.NullMarked;
