/** /data: moving a whole server between hosts, and erasing a member or a server. */
@NullMarked
package barnstormer.feature.data;

import org.jspecify.annotations.NullMarked;
