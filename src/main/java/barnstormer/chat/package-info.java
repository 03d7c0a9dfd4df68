/** Requests and replies, the same for every front end. */
@NullMarked
package barnstormer.chat;

import org.jspecify.annotations.NullMarked;
