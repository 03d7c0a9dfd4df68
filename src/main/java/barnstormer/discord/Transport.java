package barnstormer.discord;

import java.util.List;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import okhttp3.ConnectionPool;
import okhttp3.OkHttpClient;

/** The threads and sockets that JDA sends with. */
final class Transport {
    private static final int IDLE_CONNECTIONS = 16;

    private Transport() {}

    static OkHttpClient httpClient() {
        return new OkHttpClient.Builder()
                .connectionPool(new ConnectionPool(IDLE_CONNECTIONS, 1, TimeUnit.MINUTES))
                .build();
    }

    static ExecutorService senders() {
        return Executors.newCachedThreadPool(Threads.named("send"));
    }

    /** The bot's callbacks never block, so they need no thread of their own. */
    static final class Inline extends AbstractExecutorService {
        @Override
        public void execute(Runnable callback) {
            callback.run();
        }

        @Override
        public void shutdown() {}

        @Override
        public List<Runnable> shutdownNow() {
            return List.of();
        }

        @Override
        public boolean isShutdown() {
            return false;
        }

        @Override
        public boolean isTerminated() {
            return false;
        }

        @Override
        public boolean awaitTermination(long timeout, TimeUnit unit) {
            return true;
        }
    }
}
