package barnstormer.rules.squadron;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a rule did.
 *
 * @param postings rows for the ledger, which add up to the change in the treasury
 * @param events what else happened, a sentence each
 * @param xp what was earned, by pilot's id
 */
public record Outcome(Position after, List<Posting> postings, List<String> events, Map<Integer, Integer> xp) {
    public record Posting(long day, long amount, String reason) {
        public String line() {
            return Money.change(amount) + " " + reason;
        }
    }

    public static Outcome unchanged(Position position) {
        return new Outcome(position, List.of(), List.of(), Map.of());
    }

    public long net() {
        return postings.stream().mapToLong(Posting::amount).sum();
    }

    /** The postings and then the events, in words. */
    public List<String> lines() {
        return Stream.concat(postings.stream().map(Posting::line), events.stream())
                .toList();
    }

    /** This and another rule, as one outcome. Only one of them may award XP. */
    public Outcome then(Function<Position, Outcome> rule) {
        Outcome next = rule.apply(after);
        return new Outcome(
                next.after,
                Stream.concat(postings.stream(), next.postings.stream()).toList(),
                Stream.concat(events.stream(), next.events.stream()).toList(),
                xp.isEmpty() ? next.xp : xp);
    }
}
