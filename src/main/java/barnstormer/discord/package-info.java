/** The Discord front end, and the only place that knows JDA. */
@NullMarked
package barnstormer.discord;

import org.jspecify.annotations.NullMarked;
