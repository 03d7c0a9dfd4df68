/** Classic Traveller and seven fan careers: their tables, sheets, throws and the cybertank's damage. */
@NullMarked
package barnstormer.rules.traveller;

import org.jspecify.annotations.NullMarked;
