package barnstormer.app.game;

/** All that the shared commands know of a game. {@code S} is its immutable character sheet. */
public interface Game<S> {
    /** As typed in the game option and stored in exports. It never changes. */
    String id();

    String title();

    Sheets<S> sheets();

    Rolls<S> rolls();
}
