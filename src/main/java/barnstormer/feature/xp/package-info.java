/** /xp: awarding and spending experience, in any game that has it. */
@NullMarked
package barnstormer.feature.xp;

import org.jspecify.annotations.NullMarked;
