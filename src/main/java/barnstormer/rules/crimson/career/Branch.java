package barnstormer.rules.crimson.career;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An armed service (4.6.3), which may borrow the tracks of another. */
public record Branch(
        String name,
        String cadetCorps,
        @Nullable String tracksOf,
        @Nullable Requirement entry,
        Training basic,
        List<String> enlisted,
        List<String> officers) {
    public Branch {
        if (enlisted.isEmpty() || officers.isEmpty()) {
            throw new IllegalArgumentException("needs titles for enlisted and officers");
        }
    }

    public Requirement requirement() {
        return Objects.requireNonNullElse(entry, Requirement.NONE);
    }

    String title(boolean officer, int grade) {
        List<String> titles = officer ? officers : enlisted;
        return titles.get(Math.min(grade, titles.size()) - 1);
    }
}
