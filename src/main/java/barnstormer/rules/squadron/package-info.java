/** The Crimson Skies squadron campaign. A rule takes a squadron's position and returns an outcome. */
@NullMarked
package barnstormer.rules.squadron;

import org.jspecify.annotations.NullMarked;
