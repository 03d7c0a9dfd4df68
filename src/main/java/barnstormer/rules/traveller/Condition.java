package barnstormer.rules.traveller;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Such as "INT 8+" or "rank 2-". */
public record Condition(String measure, int limit, boolean atLeast) {
    private static final Pattern FORM = Pattern.compile("(.+) (\\d{1,2})([+-])");

    public static Condition valueOf(String text) {
        Matcher form = FORM.matcher(text.strip());
        if (!form.matches()) {
            throw new IllegalArgumentException(text + " is not a condition such as INT 8+ or rank 2-");
        }
        return new Condition(
                form.group(1), Integer.parseInt(form.group(2)), form.group(3).equals("+"));
    }

    public boolean holds(Standing standing) {
        int value = standing.measure(measure);
        return atLeast ? value >= limit : value <= limit;
    }

    @Override
    public String toString() {
        return measure + " " + limit + (atLeast ? "+" : " or less");
    }
}
