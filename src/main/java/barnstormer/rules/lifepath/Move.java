package barnstormer.rules.lifepath;

import java.util.List;

/** What a player does at the open question. */
public record Move(Kind kind, List<String> given) {
    public enum Kind {
        /** Only draws the card, and rolls nothing. */
        LOOK,
        /** Goes on to the first open question. */
        CONTINUE,
        BACK,
        CHOOSE,
        TYPE,
        FILL_STEP,
        FILL_STAGE,
        FILL_REST
    }

    public static Move of(Kind kind) {
        return new Move(kind, List.of());
    }

    /** By the ids of options. Where points are spent, each gets one level. */
    public static Move choose(List<String> ids) {
        return new Move(Kind.CHOOSE, ids);
    }

    public static Move type(String text) {
        return new Move(Kind.TYPE, List.of(text));
    }
}
