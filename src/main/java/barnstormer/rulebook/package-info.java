/** Turns the YAML of data/, and an operator's house files, into checked records. */
@NullMarked
package barnstormer.rulebook;

import org.jspecify.annotations.NullMarked;
