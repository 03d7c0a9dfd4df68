/** The Crimson Skies RPG by Roger Burton West: sheets, skills and tests. Numbers in comments are its sections. */
@NullMarked
package barnstormer.rules.crimson;

import org.jspecify.annotations.NullMarked;
