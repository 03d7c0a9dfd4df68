package barnstormer.print;

import barnstormer.chat.Chart;
import java.awt.Color;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** A distribution as bars, with the results that meet the target in crimson. */
final class OddsChart {
    static final Color PLAIN = new Color(0x5f7489);
    private static final int MOST_BARS = 110;
    private static final int MOST_LABELLED = 20;
    /** The share of the tallest bar below which a bar would not show. */
    private static final double INVISIBLE = 0.001;

    private OddsChart() {}

    static Drawing of(Chart.Odds odds) {
        List<Chart.Bar> bars = visible(odds.bars());
        if (bars.isEmpty()) {
            return new Plot(odds.title(), 0).empty();
        }
        long first = bars.get(0).result();
        double spacing = spacing(bars);
        double places = ((double) bars.get(bars.size() - 1).result() - first) / spacing + 1;
        double perBar = Math.ceil(places / MOST_BARS);
        int count = (int) Math.ceil(places / perBar);
        double[] all = new double[count];
        double[] marked = new double[count];
        double peak = 0;
        for (Chart.Bar bar : bars) {
            int slot = Math.min(count - 1, (int) (((double) bar.result() - first) / spacing / perBar));
            all[slot] += bar.chance() * 100;
            marked[slot] += bar.marked() ? bar.chance() * 100 : 0;
            peak = Math.max(peak, all[slot]);
        }

        Plot plot = new Plot(odds.title(), odds.target().isBlank() && perBar == 1 ? 0 : 1);
        if (!odds.target().isBlank()) {
            plot.key(odds.target(), Plot.INKS.accent(), Plot.MARGIN, 0, perBar == 1 ? 440 : 300);
        }
        if (perBar > 1) {
            String note = String.format(Locale.ROOT, "Each bar spans %,.0f", perBar * spacing);
            plot.drawing().right(note, Plot.LABEL.in(Plot.INKS.faint()), Plot.RIGHT, Plot.keyLine(0), 135);
        }
        plot.scale(0, Math.min(100, peak * 1.08), 1e-9, percent -> rounded(percent, 3) + "%");
        for (int slot = 0; slot < count; slot++) {
            bar(plot, plot.x((slot + 0.5) / count), count, all[slot], marked[slot]);
        }
        ticks(plot, first, spacing, places, count * perBar);
        return plot.drawing();
    }

    private static void bar(Plot plot, double x, int count, double all, double marked) {
        double room = plot.breadth() / count;
        double width = Math.min(60, room * 0.82);
        plot.drawing().box(x - width / 2, plot.y(all), width, plot.y(marked) - plot.y(all), PLAIN);
        plot.drawing().box(x - width / 2, plot.y(marked), width, plot.y(0) - plot.y(marked), Plot.INKS.accent());
        if (count <= MOST_LABELLED && all > 0) {
            String label = all < 0.05
                    ? "<0.1"
                    : String.format(Locale.ROOT, "%.1f", all).replace(".0", "");
            plot.drawing().centre(label, new Type(Face.SANS, 9.5, Plot.INKS.ink()), x, plot.y(all) - 3, room - 1);
        }
    }

    private static void ticks(Plot plot, long first, double spacing, double places, double placesShown) {
        double last = first + (places - 1) * spacing;
        double widest = Math.max(Plot.LABEL.width(whole((double) first)), Plot.LABEL.width(whole(last))) + 5;
        double every = Plot.roundStep(Math.max(1, widest * placesShown / plot.breadth()));
        double step = every * spacing;
        double start = every > 1 && first % spacing == 0 ? Math.ceil(first / step) * step : first;
        for (int i = 0; i < MOST_BARS && start + i * step <= last; i++) {
            double result = start + i * step;
            plot.tick(whole(result), plot.x(((result - first) / spacing + 0.5) / placesShown));
        }
    }

    /** Leaves off the long flat tails of many dice, which would squeeze the rest into a spike. */
    private static List<Chart.Bar> visible(List<Chart.Bar> bars) {
        double floor = bars.stream().mapToDouble(Chart.Bar::chance).max().orElse(0) * INVISIBLE;
        int from = 0;
        int to = bars.size();
        if (to > 2 * MOST_LABELLED) {
            while (bars.get(from).chance() < floor) {
                from++;
            }
            while (bars.get(to - 1).chance() < floor) {
                to--;
            }
        }
        return bars.subList(from, to);
    }

    /** The step between possible results, which is 10 for 2d6*10. */
    private static double spacing(List<Chart.Bar> bars) {
        BigInteger first = BigInteger.valueOf(bars.get(0).result());
        return bars.stream()
                .map(bar -> BigInteger.valueOf(bar.result()).subtract(first))
                .reduce(BigInteger.ZERO, BigInteger::gcd)
                .max(BigInteger.ONE)
                .doubleValue();
    }

    private static String whole(double result) {
        return Long.toString(Math.round(result));
    }

    private static String rounded(double value, int digits) {
        return new BigDecimal(value, new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString();
    }
}
