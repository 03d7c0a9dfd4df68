package barnstormer.rules.lifepath;

import java.util.List;
import java.util.Optional;

/**
 * Where a move left a path: finished, at a question, or with neither if a look found that the rules have changed.
 *
 * @param stage such as "Term 2, 1925-29"
 * @param news what was just rolled and why
 * @param rulesChanged whether the end of the tape no longer matched, and was dropped
 */
public record Step<S>(
        Tape tape,
        Optional<S> finished,
        Optional<Question> question,
        String stage,
        List<String> news,
        Progress progress,
        boolean rulesChanged) {}
