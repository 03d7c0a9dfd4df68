package barnstormer.app;

import java.util.function.Predicate;

/** A handler, and where it runs. */
public record Route(Handler handler, Predicate<Input> writesWhen, boolean heavy) {
    /** Runs beside other requests, and cannot write. */
    public static Route reads(Handler handler) {
        return new Route(handler, input -> false, false);
    }

    /** Runs on the one writer, as one transaction. */
    public static Route writes(Handler handler) {
        return new Route(handler, input -> true, false);
    }

    public static Route writesIf(Predicate<Input> writesWhen, Handler handler) {
        return new Route(handler, writesWhen, false);
    }

    /** Counts against the caller's heavy work for the minute, and keeps out of the way of quick requests. */
    public Route slowly() {
        return new Route(handler, writesWhen, true);
    }
}
