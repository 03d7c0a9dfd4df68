package barnstormer.rules.traveller;

import barnstormer.rules.dice.Distribution;
import java.util.Collection;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rows to roll on, from the lowest total up.
 *
 * @param dice 1 if left out
 * @param needs who may use it; anyone if left out
 */
public record Table(@Nullable Integer dice, @Nullable Condition needs, List<Modifier> dm, List<String> rows) {
    public Table {
        int count = dice == null ? 1 : dice;
        if (count < 1 || count > 2 || rows.size() < 5 * count + 1) {
            throw new IllegalArgumentException("a table has at least 6 rows for one die, or 11 for two");
        }
    }

    public static Table of(Collection<String> rows) {
        return new Table(null, null, List.of(), List.copyOf(rows));
    }

    public int diceCount() {
        return dice == null ? 1 : dice;
    }

    public boolean isOpenTo(Standing standing) {
        return needs == null || needs.holds(standing);
    }

    /** The index of the row for a total. One past either end takes the end row. */
    public int rowAt(int total) {
        return Math.max(0, Math.min(rows.size() - 1, total - diceCount()));
    }

    public String at(int total) {
        return rows.get(rowAt(total));
    }

    /** The rows that can come up with a DM. */
    public List<String> within(int modifier) {
        return rows.subList(rowAt(diceCount() + modifier), rowAt(6 * diceCount() + modifier) + 1);
    }

    /** The mean, over a roll, of a figure that depends on the row. */
    public double mean(Standing standing, ToDoubleFunction<String> figure) {
        Distribution totals = Distribution.of(diceCount(), 6).plus(Modifier.total(dm, standing));
        return IntStream.range(0, totals.size())
                .mapToDouble(i -> totals.chance(i) * figure.applyAsDouble(at((int) totals.value(i))))
                .sum();
    }

    @Override
    public String toString() {
        return (needs == null ? "" : "needs " + needs + "; ") + diceCount() + "D" + Modifier.worded(dm) + ": "
                + IntStream.range(0, rows.size())
                        .mapToObj(row -> (row + diceCount()) + ". " + rows.get(row))
                        .collect(Collectors.joining(" · "));
    }
}
