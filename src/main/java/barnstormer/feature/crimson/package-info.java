/** Crimson Skies as the shared commands see it. */
@NullMarked
package barnstormer.feature.crimson;

import org.jspecify.annotations.NullMarked;
