package barnstormer.rules.dice;

import java.util.ArrayList;
import java.util.List;

/** How a total came about: signs and numbers, and every die of each pool, in the order written. */
public final class Working {
    public record Face(int value, boolean counts, boolean exploded) {}

    /** Either text or a pool's faces. */
    public record Part(String text, List<Face> faces) {}

    private final List<Part> parts = new ArrayList<>();

    void add(String text) {
        parts.add(new Part(text, List.of()));
    }

    void add(List<Face> faces) {
        parts.add(new Part("", faces));
    }

    List<Part> parts() {
        return List.copyOf(parts);
    }
}
