package barnstormer.rules.squadron;

/** Goods of one name at one price each. */
public record Lot(String name, Goods kind, long price, int count) {
    public static final int MOST_IN_STORE = 40;
    public static final int LARGEST = 100_000;

    public long value() {
        return price * count;
    }

    public String label() {
        return count + " × " + name;
    }

    Lot counting(int other) {
        return new Lot(name, kind, price, other);
    }
}
