package barnstormer.store;

import java.time.Instant;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One request's view of one server. On the writer it is also one action, applied whole or not at all. */
public final class Transaction {
    final long server;
    final Queries queries;
    private final Memory memory;
    private final @Nullable Action action;

    private Transaction(long server, Queries queries, Memory memory, @Nullable Action action) {
        this.server = server;
        this.queries = queries;
        this.memory = memory;
        this.action = action;
    }

    static Transaction reading(long server, Queries readers, Memory memory) {
        return new Transaction(server, readers, memory, null);
    }

    static Transaction writing(Author author, Sql sql, Memory memory, Set<Memory.Key> uncommitted, Instant now) {
        return new Transaction(author.server(), sql, memory, new Action(author, sql, uncommitted, now));
    }

    public Documents documents() {
        return new Documents(this);
    }

    public Ledger ledger() {
        return new Ledger(this);
    }

    public Journal journal() {
        return new Journal(this);
    }

    /** Notes that dice were rolled, which makes the action the GM's to undo. */
    public void rolled() {
        if (action != null) {
            action.rolled = true;
        }
    }

    /** Notes that only a GM may do this, and so only a GM may undo it. */
    public void asGm() {
        if (action != null) {
            action.gmOnly = true;
        }
    }

    Action action() {
        if (action == null) {
            throw new IllegalStateException("a handler that was registered as reading tried to write");
        }
        return action;
    }

    <T> T remembered(Memory.Key key, Supplier<Memory.Weighed<T>> load) {
        return action != null && action.uncommitted.contains(key) ? load.get().value() : memory.get(key, load);
    }
}
