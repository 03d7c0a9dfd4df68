package barnstormer.app;

import barnstormer.chat.Caller;
import barnstormer.rules.Refusal;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The bounded threads that handlers run on, and the limits that keep one member from filling them. */
final class Workload implements AutoCloseable {
    static final int HEAVY_A_MINUTE = 30;

    private static final int RECENT_INTERACTIONS = 4096;
    private static final int MEMBERS_COUNTED = 10_000;

    private record Minute(long server, long member, long minute) {}

    final ExecutorService quick = pool("quick", 2, 2000);
    final ExecutorService heavy = pool("heavy", 2, 32);

    private final Clock clock;
    private final Set<Long> recent = new LinkedHashSet<>();
    private final Cache<Minute, AtomicInteger> heavyDone = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(MEMBERS_COUNTED)
            .build();

    Workload(Clock clock) {
        this.clock = clock;
    }

    /** False for a redelivery. The journal also catches those of changes, even after a restart. */
    synchronized boolean isNew(long interaction) {
        if (recent.size() == RECENT_INTERACTIONS) {
            recent.remove(recent.iterator().next());
        }
        return recent.add(interaction);
    }

    /** Counts one heavy job, and says whether it is within the member's limit. */
    boolean allowsHeavy(Caller caller) {
        Minute now = new Minute(caller.server(), caller.member(), TimeUnit.MILLISECONDS.toMinutes(clock.millis()));
        return heavyDone.get(now, key -> new AtomicInteger()).incrementAndGet() <= HEAVY_A_MINUTE;
    }

    static Refusal tooMuchHeavyWork() {
        return new Refusal("That is over the limit of " + HEAVY_A_MINUTE
                + " files, pictures and other slow jobs a minute. Try again shortly.");
    }

    @Override
    public void close() {
        quick.shutdown();
        heavy.shutdown();
    }

    private static ExecutorService pool(String name, int threads, int mostWaiting) {
        return new ThreadPoolExecutor(
                threads, threads, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(mostWaiting), work -> {
                    Thread thread = new Thread(work, name);
                    thread.setDaemon(true);
                    return thread;
                });
    }
}
