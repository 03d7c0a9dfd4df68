package barnstormer.rules.squadron;

/** What can set a pilot apart from those who flew and came home. */
public enum Fate {
    STAYED("stayed behind"),
    FLED("fled"),
    BAILED("bailed out"),
    WOUNDED("was wounded"),
    DIED("died");

    private final String words;

    Fate(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}
