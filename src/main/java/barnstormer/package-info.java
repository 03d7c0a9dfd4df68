/** Reads the settings and wires everything by hand. */
@NullMarked
package barnstormer;

import org.jspecify.annotations.NullMarked;
