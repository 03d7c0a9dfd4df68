package barnstormer.rules.crimson;

/** A skill by its full name, such as "Pilot / Fixed Wing", with its default stat (8.1). */
public record Skill(String name, Stat stat) {
    public static final int HIGHEST = 10;
    public static final String LANGUAGE = "Language";
    public static final String GRACE = "Grace under Fire";

    /** A slash without spaces, as in Act/Bluff, does not mark a group. */
    public static final String DIVIDER = " / ";

    /** What stands before the divider, or the whole name. */
    public String family() {
        int divider = name.indexOf(DIVIDER);
        return divider < 0 ? name : name.substring(0, divider);
    }

    /** What stands after the divider, or the whole name. */
    public String shortName() {
        int divider = name.indexOf(DIVIDER);
        return divider < 0 ? name : name.substring(divider + DIVIDER.length());
    }

    /** Whether it shares half levels with others (3.1). Languages do not. */
    public boolean inGroup() {
        return name.contains(DIVIDER) && !isLanguage();
    }

    public boolean isLanguage() {
        return name.equals(LANGUAGE) || name.startsWith(LANGUAGE + DIVIDER);
    }
}
