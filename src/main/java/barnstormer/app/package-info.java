/** Dispatch: finds a request's handler, checks access and limits, gives it one transaction, and words what goes wrong. */
@NullMarked
package barnstormer.app;

import org.jspecify.annotations.NullMarked;
