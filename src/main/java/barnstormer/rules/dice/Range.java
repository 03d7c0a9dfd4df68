package barnstormer.rules.dice;

import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;

/** The least and greatest possible results. Exploding dice make one or both infinite. */
public record Range(double least, double most) {
    Range negated() {
        return new Range(-most, -least);
    }

    boolean holds(double value) {
        return least <= value && value <= most;
    }

    /** For an operation whose extremes lie where both of its operands are extreme. */
    Range atCorners(Range other, DoubleBinaryOperator operation) {
        double[] corners = DoubleStream.of(
                        operation.applyAsDouble(least, other.least),
                        operation.applyAsDouble(least, other.most),
                        operation.applyAsDouble(most, other.least),
                        operation.applyAsDouble(most, other.most))
                .map(corner -> Double.isNaN(corner) ? 0 : corner)
                .sorted()
                .toArray();
        return new Range(corners[0], corners[3]);
    }
}
