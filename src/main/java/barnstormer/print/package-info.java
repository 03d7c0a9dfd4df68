/** Lays out sheets and charts as drawings, and writes drawings as pictures and PDFs. */
@NullMarked
package barnstormer.print;

import org.jspecify.annotations.NullMarked;
