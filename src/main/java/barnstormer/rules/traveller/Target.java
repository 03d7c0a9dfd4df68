package barnstormer.rules.traveller;

import barnstormer.rules.dice.Distribution;
import java.util.List;

/** What a 2D throw must reach, such as "8+; +1 INT 8+". "auto" passes and "none" fails, both without dice. */
public record Target(int number, List<Modifier> dm) {
    public static final Distribution TWO_DICE = Distribution.of(2, 6);
    private static final Target AUTO = new Target(Integer.MIN_VALUE, List.of());
    private static final Target NONE = new Target(Integer.MAX_VALUE, List.of());

    public static Target valueOf(String text) {
        if (text.equals("auto") || text.equals("none")) {
            return text.equals("auto") ? AUTO : NONE;
        }
        List<String> parts = List.of(text.split(" *; *", -1));
        if (!parts.get(0).matches("\\d{1,2}\\+")) {
            throw new IllegalArgumentException(text + " is not a throw such as 8+; +1 INT 8+, auto or none");
        }
        return new Target(
                Integer.parseInt(parts.get(0).replace("+", "")),
                parts.stream().skip(1).map(Modifier::valueOf).toList());
    }

    public boolean isAuto() {
        return number == AUTO.number;
    }

    public boolean isThrown() {
        return !isAuto() && number != NONE.number;
    }

    public double chance(Standing standing) {
        return TWO_DICE.atLeast((long) number - Modifier.total(dm, standing));
    }

    @Override
    public String toString() {
        return isThrown() ? number + "+" + Modifier.worded(dm) : isAuto() ? "automatic" : "none";
    }
}
