/** /campaign: squadrons, their battles and paydays, the calendar and the books. */
@NullMarked
package barnstormer.feature.campaign;

import org.jspecify.annotations.NullMarked;
