/** What every game's rules share: refusals, and reading names and text as people type them. */
@NullMarked
package barnstormer.rules;

import org.jspecify.annotations.NullMarked;
