/** One SQLite file: transactions, documents, the ledger, the journal and backups. It knows no game. */
@NullMarked
package barnstormer.store;

import org.jspecify.annotations.NullMarked;
