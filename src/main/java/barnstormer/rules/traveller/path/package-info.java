/** A traveller's prior service, as a life path. */
@NullMarked
package barnstormer.rules.traveller.path;

import org.jspecify.annotations.NullMarked;
