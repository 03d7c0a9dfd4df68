package barnstormer.chat;

import java.util.List;

/** The answer to a request. */
public sealed interface Reply permits Message, Form, Reply.Suggestions, Reply.Silence {
    record Suggestions(List<Suggestion> suggestions) implements Reply {}

    /** For an interaction that was answered already. */
    record Silence() implements Reply {}
}
