package barnstormer.rules.dice;

/** How a die's face or a total is held against a number. */
public enum Comparison {
    AT_LEAST(">=", 0, Long.MAX_VALUE),
    AT_MOST("<=", Long.MIN_VALUE, 0),
    OVER(">", 1, Long.MAX_VALUE),
    UNDER("<", Long.MIN_VALUE, -1),
    EQUAL("=", 0, 0);

    private final String symbol;
    final long leastDifference;
    final long mostDifference;

    Comparison(String symbol, long leastDifference, long mostDifference) {
        this.symbol = symbol;
        this.leastDifference = leastDifference;
        this.mostDifference = mostDifference;
    }

    public String symbol() {
        return symbol;
    }

    public boolean holds(long left, long right) {
        return left - right >= leastDifference && left - right <= mostDifference;
    }
}
