package barnstormer.store;

/** A document as loaded. Its id is never reused on its server, and its revision rises with every change. */
public record Stored<T>(Kind<T> kind, long id, long revision, long owner, T value) {
    /** The owner of what belongs to the whole server, or to its GMs. */
    public static final long NOBODY = 0;
}
