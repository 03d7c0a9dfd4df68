/** Traveller as the shared commands see it: sheets, throws, creation, the cybertank's damage and /rules. */
@NullMarked
package barnstormer.feature.traveller;

import org.jspecify.annotations.NullMarked;
