package barnstormer.store;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import org.jspecify.annotations.Nullable;

/** Connections that see only what is committed. Each is held for one query, so none keeps the WAL from shrinking. */
final class Readers implements Queries, AutoCloseable {
    private static final int CONNECTIONS = 2;

    private final BlockingDeque<Sql> idle = new LinkedBlockingDeque<>();

    Readers(Path file) {
        for (int i = 0; i < CONNECTIONS; i++) {
            Sql sql = new Sql(file);
            sql.script("PRAGMA query_only = ON");
            idle.add(sql);
        }
    }

    @Override
    public <T> List<T> list(String query, Row<T> row, @Nullable Object... arguments) {
        Sql sql;
        try {
            sql = idle.takeFirst();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new StorageFault("The bot is stopping.", e);
        }
        try {
            return sql.list(query, row, arguments);
        } finally {
            idle.addFirst(sql);
        }
    }

    @Override
    public void close() {
        idle.forEach(Sql::close);
    }
}
