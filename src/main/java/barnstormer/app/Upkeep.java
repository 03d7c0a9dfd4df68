package barnstormer.app;

import barnstormer.store.Database;
import barnstormer.store.Housekeeping;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.LongPredicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Backups, pruning, and the purge of servers that removed the bot. Nothing here blocks its caller. */
public final class Upkeep {
    private static final Logger LOG = LoggerFactory.getLogger(Upkeep.class);

    private final Housekeeping housekeeping;
    private final Executor thread;

    /** Only what Discord has confirmed since this process started, so that a stale note can purge nothing. */
    private final Set<Long> departed = ConcurrentHashMap.newKeySet();

    public Upkeep(Database database, Executor thread) {
        housekeeping = new Housekeeping(database);
        this.thread = thread;
    }

    /** Safe to repeat. Nothing is pruned or purged until the day's backup exists. */
    public void doRounds() {
        later(() -> {
            housekeeping.backUp();
            departed.forEach(housekeeping::purgeIfGraceIsOver);
            housekeeping.prune();
        });
    }

    public void removedFrom(long server) {
        departed.add(server);
        later(() -> housekeeping.noteDeparture(server));
    }

    /** The bot was added to a server, or used there. */
    public void presentIn(long server) {
        if (departed.remove(server)) {
            later(() -> housekeeping.noteReturn(server));
        }
    }

    /** Catches up on what happened while a shard was offline. A server in an outage counts as present. */
    public void reconcile(LongPredicate onThisShard, LongPredicate present) {
        later(() -> {
            housekeeping.departedServers().stream()
                    .filter(server -> onThisShard.test(server) && present.test(server))
                    .forEach(server -> {
                        departed.remove(server);
                        housekeeping.noteReturn(server);
                    });
            housekeeping.servers().stream()
                    .filter(server -> onThisShard.test(server) && !present.test(server))
                    .forEach(this::removedFrom);
        });
    }

    private void later(Runnable work) {
        thread.execute(() -> {
            try {
                work.run();
            } catch (RuntimeException e) {
                LOG.error("Upkeep failed, and will be tried again: {}", e.getMessage());
            }
        });
    }
}
