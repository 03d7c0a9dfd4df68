/** Records to and from JSON and YAML, read strictly. */
@NullMarked
package barnstormer.format;

import org.jspecify.annotations.NullMarked;
