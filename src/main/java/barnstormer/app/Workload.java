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
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Bounds how many handlers run at once, and keeps one member from taking up all the room. */
final class Workload implements AutoCloseable {
    static final int HEAVY_A_MINUTE = 30;

    private static final int QUICK_AT_ONCE = 4;
    private static final int HEAVY_AT_ONCE = 2;
    private static final int HEAVY_WAITING = 32;
    private static final int RECENT_INTERACTIONS = 4096;
    private static final int MEMBERS_COUNTED = 10_000;

    private record Minute(long server, long member, long minute) {}

    final ExecutorService heavy = new ThreadPoolExecutor(
            HEAVY_AT_ONCE,
            HEAVY_AT_ONCE,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(HEAVY_WAITING),
            Workload::heavyThread);

    private final Semaphore turns = new Semaphore(QUICK_AT_ONCE);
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

    /** Runs on the calling thread, when there is room. */
    <T> T quickly(Supplier<T> work) {
        turns.acquireUninterruptibly();
        try {
            return work.get();
        } finally {
            turns.release();
        }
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

        heavy.shutdown();
    }

    private static Thread heavyThread(Runnable work) {
        Thread thread = new Thread(work, "heavy");
        thread.setDaemon(true);
        return thread;
    }
}
