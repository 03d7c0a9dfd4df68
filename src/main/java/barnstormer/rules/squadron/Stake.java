package barnstormer.rules.squadron;

/** Money in a fund until the next first of the month (section 5.3). */
public record Stake(long amount, Fund fund) {
    public enum Fund {
        STEADY(3, "steady fund (60% to 150% back)"),
        BOLD(4, "bold fund (20% to 200% back)");

        final int level;
        private final String description;

        Fund(int level, String description) {
            this.level = level;
            this.description = description;
        }

        public String description() {
            return description;
        }
    }
}
