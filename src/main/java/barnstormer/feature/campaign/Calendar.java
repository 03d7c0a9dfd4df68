package barnstormer.feature.campaign;

import barnstormer.app.Call;
import barnstormer.rules.squadron.Days;
import barnstormer.store.Kind;
import barnstormer.store.Stored;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A server's campaign date, and the leading scores on the dates that it has left behind. */
record Calendar(long today, List<Scores> past) {
    static final Kind<Calendar> KIND = Kind.of("calendar", Calendar.class);

    private static final String SLOT = "campaign";
    private static final int MOST_DATES = 60;

    record Scores(long day, Map<Long, Long> bySquadron) {}

    static Calendar of(Call call) {
        return call.documents().at(KIND, SLOT).map(Stored::value).orElse(new Calendar(Days.OPENING, List.of()));
    }

    void save(Call call) {
        call.documents().put(KIND, SLOT, Stored.NOBODY, this);
    }

    /** Once full, it drops the date that leaves the smallest gap, so that the whole campaign stays in view. */
    Calendar movedTo(long day, Map<Long, Long> scoresToday) {
        List<Scores> kept = new ArrayList<>(past);
        kept.add(new Scores(today, scoresToday));
        if (kept.size() > MOST_DATES) {
            int densest = IntStream.range(1, MOST_DATES)
                    .boxed()
                    .min(Comparator.comparingLong(
                            i -> kept.get(i + 1).day() - kept.get(i - 1).day()))
                    .orElseThrow();
            kept.remove(densest);
        }
        return new Calendar(day, List.copyOf(kept));
    }
}
