/** /help, made from commands/. */
@NullMarked
package barnstormer.feature.help;

import org.jspecify.annotations.NullMarked;
