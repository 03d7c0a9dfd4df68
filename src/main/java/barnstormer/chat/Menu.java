package barnstormer.chat;

import java.util.List;

/** A drop-down from which between {@code least} and {@code most} options are picked. */
public record Menu(ControlId id, String placeholder, List<Option> options, int least, int most) implements Control {
    public record Option(String value, String label, String description, boolean picked) {
        public Option {
            Limits.require(!value.isEmpty() && value.length() <= Limits.OPTION, "a menu value is empty or too long");
            label = Limits.label(label, Limits.OPTION);
            description = Limits.label(description, Limits.OPTION);
        }

        public static Option of(Object value, String label, String description) {
            return new Option(value.toString(), label, description, false);
        }

        public Option pickedIf(boolean already) {
            return new Option(value, label, description, already);
        }
    }

    public Menu {
        Limits.require(id.fits(), "a control id is too long");
        Limits.require(!options.isEmpty() && options.size() <= Limits.OPTIONS, "a menu holds 1 to 25 options");
        Limits.require(
                options.stream().map(Option::value).distinct().count() == options.size(), "a menu value repeats");
        placeholder = Limits.label(placeholder, Limits.OPTION);
        most = Math.min(most, options.size());
        least = Math.min(least, most);
    }

    public static Menu pickOne(ControlId id, String placeholder, List<Option> options) {
        return new Menu(id, placeholder, options, 1, 1);
    }
}
