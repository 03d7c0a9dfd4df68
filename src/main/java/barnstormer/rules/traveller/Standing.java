package barnstormer.rules.traveller;

/** The figures on which a DM or a table may depend. */
@FunctionalInterface
public interface Standing {
    String RANK = "rank";
    String TERMS = "terms";
    String TECH_LEVEL = "TL";

    /** The value of a stat, a skill or one of the measures named here; 0 if there is none. */
    int measure(String name);
}
