package barnstormer.rules.squadron;

/** An aircraft that is owned, on order, or lent by a sponsor. It is grounded while minutes of repair remain. */
public record Plane(int number, String model, long cost, long arrives, int repairMinutes, boolean sponsored) {
    /** With a sponsor's, they fill one menu. */
    public static final int MOST_OWNED = 24;

    public String label() {
        return model + " #" + number;
    }

    public boolean readyOn(long day) {
        return arrives <= day && repairMinutes == 0;
    }

    Plane needing(int minutes) {
        return new Plane(number, model, cost, arrives, minutes, sponsored);
    }
}
