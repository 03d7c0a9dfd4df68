/** The seam between the shared commands and the games, and the characters of all games on a server. */
@NullMarked
package barnstormer.app.game;

import org.jspecify.annotations.NullMarked;
