/** Crimson Skies character generation (4): the careers as data, and the life path through them. */
@NullMarked
package barnstormer.rules.crimson.career;

import org.jspecify.annotations.NullMarked;
