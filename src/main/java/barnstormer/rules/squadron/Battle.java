package barnstormer.rules.squadron;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A battle, open or paid. Its texts may be empty.
 *
 * @param day when it was set up or, once it is paid, fought
 * @param opponent who a lone side fought
 */
public record Battle(long day, List<Side> sides, String opponent, String terms, String victory) {
    public static final int MOST_SIDES = 10;
    public static final String UNLISTED = "an unlisted opponent";

    /** The result is null, and the report empty, until payday. */
    public record Side(
            long squadron,
            String name,
            boolean home,
            @Nullable Result result,
            long takings,
            List<String> report) {
        public static Side waiting(long squadron, String name, boolean home) {
            return new Side(squadron, name, home, null, 0, List.of());
        }
    }

    public boolean paid() {
        return sides.stream().anyMatch(side -> side.result() != null);
    }

    public String title() {
        return String.join(" v ", sides.stream().map(Side::name).toList())
                + (opponent.isEmpty() ? "" : " v " + opponent);
    }

    public String ground() {
        return sides.stream()
                .filter(Side::home)
                .findFirst()
                .map(side -> "Friendly ground for " + side.name())
                .orElse(sides.size() == 1 ? "Not friendly ground" : "Neutral ground");
    }
}
