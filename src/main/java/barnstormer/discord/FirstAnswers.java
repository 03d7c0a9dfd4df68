package barnstormer.discord;

import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinTask;
import net.dv8tion.jda.api.requests.RestRateLimiter;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.requests.SequentialRestRateLimiter;

/**
 * Sends an interaction's first answer at once. Discord gives those no bucket to wait on, yet JDA would keep one for
 * each and pass it through another thread. All else, and any answer that meets a 429, goes JDA's usual way.
 */
final class FirstAnswers implements RestRateLimiter {
    private final RestRateLimiter usual;
    private final GlobalRateLimit bans;
    private final Executor workers;

    FirstAnswers(RateLimitConfig config) {
        usual = new SequentialRestRateLimiter(config);
        bans = config.getGlobalRateLimit();
        workers = config.getElastic();
    }

    @Override
    public void enqueue(Work request) {
        if (!request.getRoute().getBaseRoute().equals(Route.Interactions.CALLBACK)
                || bans.getCloudflare() > System.currentTimeMillis()) {
            usual.enqueue(request);
            return;
        }
        // A worker that has just made the answer sends it too. Any other thread must not wait for the network.
        Executor sender = workers.equals(ForkJoinTask.getPool()) ? Runnable::run : workers;
        sender.execute(() -> {
            if (request.execute() != null && !request.isDone()) {
                usual.enqueue(request);
            }
        });
    }

    @Override
    public void stop(boolean shutdown, Runnable callback) {
        usual.stop(shutdown, callback);
    }

    @Override
    public boolean isStopped() {
        return usual.isStopped();
    }

    @Override
    public int cancelRequests() {
        return usual.cancelRequests();
    }
}
