package barnstormer.rules.squadron;

public enum Result {
    WIN("Win"),
    LOSS("Loss"),
    DRAW("Draw");

    private final String word;

    Result(String word) {
        this.word = word;
    }

    public String word() {
        return word;
    }
}
