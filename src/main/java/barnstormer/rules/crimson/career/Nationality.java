package barnstormer.rules.crimson.career;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A people and its languages (4.4). */
public record Nationality(
        String name,
        String nation,
        String language,
        Map<String, Integer> second,
        boolean triesAll,
        @Nullable String alsoLearns) {
    String words() {
        return name.equals(nation) || name.endsWith("-" + nation) ? name : name + " (" + nation + ")";
    }
}
