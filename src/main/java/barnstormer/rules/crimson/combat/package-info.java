/** Attacks, wounds, weapons and armour in Crimson Skies (6). */
@NullMarked
package barnstormer.rules.crimson.combat;

import org.jspecify.annotations.NullMarked;
