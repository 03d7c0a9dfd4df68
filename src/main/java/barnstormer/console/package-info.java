/** The terminal front end: the same commands, buttons, menus and forms, with no Discord. */
@NullMarked
package barnstormer.console;

import org.jspecify.annotations.NullMarked;
