/** The RAF Aircrew RPG behind the shared commands, and /aircraft. */
@NullMarked
package barnstormer.feature.aircrew;

import org.jspecify.annotations.NullMarked;
