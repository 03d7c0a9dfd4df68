package barnstormer.feature.gen;

import barnstormer.rules.lifepath.Brief;
import barnstormer.rules.lifepath.Tape;
import barnstormer.store.Kind;

/** A character in the making. A member has one at a time, and it never expires. */
record Draft(String game, Brief brief, Tape tape) {
    static final Kind<Draft> KIND = Kind.of("draft", Draft.class).unjournaled();

    /** How many drafts a member has begun since they last finished one. */
    record Attempts(int count) {
        static final Kind<Attempts> KIND = Kind.of("attempts", Attempts.class).unjournaled();
    }
}
