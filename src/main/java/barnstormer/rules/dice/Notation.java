package barnstormer.rules.dice;

import barnstormer.rules.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Dice as typed, such as "4d6kh3", "6# 3d6" or "2d6+1>=8 to hit". */
public final class Notation {
    public static final int MOST_DICE = 1000;
    public static final int MOST_SIDES = 10_000;
    public static final int MOST_REPEATS = 20;

    /** One roll. It has a verdict only if the notation compares. */
    public record Result(long total, List<Working.Part> working, Optional<Verdict> verdict) {}

    public record Verdict(Comparison comparison, long against, boolean success) {}

    /** Figures of the total. The distribution is absent where it would take too long. */
    public record Odds(Range range, double mean, Optional<Distribution> distribution) {}

    /** The totals that succeed, inclusive. */
    public record Goal(long least, long most) {}

    record Target(Comparison comparison, Expression expression) {}

    private final Expression expression;
    private final @Nullable Target target;
    private final int repeats;
    private final String label;

    Notation(Expression expression, @Nullable Target target, int repeats, String label) {
        this.expression = expression;
        this.target = target;
        this.repeats = repeats;
        this.label = label;
    }

    /** Whether the text starts as dice do, and not as a word or a bare number. */
    public static boolean isDice(String text) {
        return NotationParser.startsWithDice(text);
    }

    /** Reads dice, or plain arithmetic. A refusal says where the text went wrong or which limit it passed. */
    public static Notation read(String text) {
        return new NotationParser(text).notation();
    }

    public int repeats() {
        return repeats;
    }

    public String label() {
        return label;
    }

    /** One roll as it was understood, without the label. */
    public String text() {
        return expression.text()
                + (target == null
                        ? ""
                        : " " + target.comparison().symbol() + " "
                                + target.expression().text());
    }

    public Range range() {
        return expression.range();
    }

    public List<Result> roll(Dice dice) {
        List<Result> results = new ArrayList<>(repeats);
        for (int i = 0; i < repeats; i++) {
            Working working = new Working();
            long total = expression.roll(dice, working);
            Verdict verdict = null;
            if (target != null) {
                long against = target.expression().roll(dice, new Working());
                verdict = new Verdict(
                        target.comparison(), against, target.comparison().holds(total, against));
            }
            results.add(new Result(total, working.parts(), Optional.ofNullable(verdict)));
        }
        return results;
    }

    public Odds odds() {
        double mean = exactly(() -> expression.mean(new Effort()));
        try {
            return new Odds(range(), mean, Optional.of(expression.distribution(new Effort())));
        } catch (Effort.TooGreat e) {
            return new Odds(range(), mean, Optional.empty());
        }
    }

    /** The chance that the comparison holds, if there is one. */
    public Optional<Double> chance() {
        if (target == null) {
            return Optional.empty();
        }
        Comparison comparison = target.comparison();
        Expression difference = Expression.Operation.of(expression, Expression.Operator.MINUS, target.expression());
        double low = (double) comparison.leastDifference;
        double high = (double) comparison.mostDifference;
        Range range = difference.range();
        if (range.most() < low || range.least() > high) {
            return Optional.of(0.0);
        }
        if ((comparison.leastDifference == Long.MIN_VALUE || range.least() >= low)
                && (comparison.mostDifference == Long.MAX_VALUE || range.most() <= high)) {
            return Optional.of(1.0);
        }
        Distribution differences = exactly(() -> difference.distribution(new Effort()));
        double chance = differences.between(comparison.leastDifference, comparison.mostDifference);
        // The rarest results were dropped, and must not make the possible read as impossible or certain.
        boolean inAGap = comparison == Comparison.EQUAL && differences.least() < 0 && differences.most() > 0;
        return Optional.of(Math.min(Math.nextDown(1.0), inAGap ? chance : Math.max(chance, Distribution.NEGLIGIBLE)));
    }

    /** The totals that succeed, if the comparison is with a fixed number. */
    public Optional<Goal> goal() {
        if (target == null
                || target.expression().range().least()
                        != target.expression().range().most()) {
            return Optional.empty();
        }
        long against = (long) target.expression().range().least();
        Comparison comparison = target.comparison();
        return Optional.of(new Goal(
                comparison.leastDifference == Long.MIN_VALUE ? Long.MIN_VALUE : against + comparison.leastDifference,
                comparison.mostDifference == Long.MAX_VALUE ? Long.MAX_VALUE : against + comparison.mostDifference));
    }

    private static <T> T exactly(Supplier<T> calculation) {
        try {
            return calculation.get();
        } catch (Effort.TooGreat e) {
            throw new Refusal("That has too many outcomes to work out exactly. Try fewer or smaller dice.");
        }
    }
}
