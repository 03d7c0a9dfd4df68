package barnstormer.rules.crimson.combat;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** Armour points by location. */
public record Armour(String name, Map<Location, Integer> points) {
    public static final int MOST_POINTS = 6;

    public Armour {
        if (points.isEmpty() || points.values().stream().anyMatch(each -> each < 1 || each > MOST_POINTS)) {
            throw new IllegalArgumentException("needs 1 to " + MOST_POINTS + " points on at least one location");
        }
        points = Collections.unmodifiableMap(new TreeMap<>(points));
    }
}
