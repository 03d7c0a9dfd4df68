package barnstormer.rules.dice;

/** A bound on the time and memory of one calculation of odds, charged before each step is taken. */
final class Effort {
    private static final double MOST_STEPS = 30e6;
    private static final int STEPS_FOR_A_CELL = 50;
    private static final int STEPS_FOR_AN_ENTRY = 400;

    static final class TooGreat extends RuntimeException {
        private static final long serialVersionUID = 1;

        TooGreat() {
            super(null, null, false, false);
        }
    }

    private double spent;

    void spend(double steps) {
        spent += steps;
        if (spent > MOST_STEPS) {
            throw new TooGreat();
        }
    }

    /** Elements of an array. */
    void spendOnCells(double cells) {
        spend(cells * STEPS_FOR_A_CELL);
    }

    /** Entries of a sorted map. */
    void spendOnEntries(double entries) {
        spend(entries * STEPS_FOR_AN_ENTRY);
    }
}
