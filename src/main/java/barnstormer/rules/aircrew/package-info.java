/** The RAF Aircrew RPG. */
@NullMarked
package barnstormer.rules.aircrew;

import org.jspecify.annotations.NullMarked;
