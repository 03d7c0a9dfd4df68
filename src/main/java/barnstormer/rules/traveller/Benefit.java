package barnstormer.rules.traveller;

import org.jspecify.annotations.Nullable;

/**
 * A material benefit.
 *
 * @param pick the cascade from which the item is chosen
 * @param roll the table that says which item it is
 * @param skill what a repeat teaches, where the item is not picked
 * @param gives a gain in place of an item
 */
public record Benefit(
        String name,
        Repeat repeat,
        @Nullable String about,
        @Nullable String pick,
        @Nullable Table roll,
        @Nullable String skill,
        @Nullable String gives,
        @Nullable Integer skillRolls) {
    /** The row that gives nothing. */
    public static final String NONE = "none";

    /** What a second roll of it gives. */
    public enum Repeat {
        ANOTHER,
        NOTHING,
        SKILL,
        PAYMENTS
    }
}
