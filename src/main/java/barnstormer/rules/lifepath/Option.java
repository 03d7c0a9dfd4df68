package barnstormer.rules.lifepath;

import java.util.List;

/**
 * One answer as it is offered.
 *
 * @param hint a few words under the label
 * @param group the heading of the menu that holds it, or nothing
 * @param details its own card, for an option that is locked or must be confirmed
 * @param marked whether it keeps to the player's goal
 */
public record Option(
        String id, String label, String hint, String group, List<String> details, Use use, boolean marked) {
    public enum Use {
        /** In a menu, or as a button if there are only a few. */
        LISTED,
        BUTTON,
        /** Shows its details first, because it cannot be taken back. */
        CONFIRMED,
        /** Only shows its details. */
        LOCKED
    }

    public static Option of(String id) {
        return new Option(id, id, "", "", List.of(), Use.LISTED, false);
    }

    public Option label(String text) {
        return new Option(id, text, hint, group, details, use, marked);
    }

    public Option hint(String text) {
        return new Option(id, label, text, group, details, use, marked);
    }

    public Option group(String heading) {
        return new Option(id, label, hint, heading, details, use, marked);
    }

    public Option asButton() {
        return new Option(id, label, hint, group, details, Use.BUTTON, marked);
    }

    public Option confirmed(List<String> card) {
        return new Option(id, label, hint, group, card, Use.CONFIRMED, marked);
    }

    public Option locked(List<String> card) {
        return new Option(id, label, hint, group, card, Use.LOCKED, marked);
    }

    public Option markedIf(boolean keepsToGoal) {
        return new Option(id, label, hint, group, details, use, keepsToGoal);
    }
}
