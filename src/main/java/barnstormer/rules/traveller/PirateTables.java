package barnstormer.rules.traveller;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The pirate's year. A branch's throws are in the order of the assignments, each of which opens some skill tables. */
public record PirateTables(
        Table assignment,
        List<String> alwaysOpen,
        Map<String, List<String>> assignments,
        List<Modifier> dutyDm,
        Map<String, Branch> branches,
        int officerRank,
        Table crewSpecials,
        Table officerSpecials,
        Map<String, Posting> specials,
        Table navySize,
        Map<String, Integer> navySkillDm,
        Map<String, Posting> navyBranches) {
    public static final String SPECIAL = "Special";
    public static final String NAVY = "Navy";
    public static final String ASSIGNMENT = "Assignment";
    public static final String CREW_SPECIALS = "Special assignment";
    public static final String OFFICER_SPECIALS = "Officer's special assignment";
    public static final String EMPLOYER = " employer";
    public static final String NAVY_SIZE = "Navy size";
    public static final String NAVY_BRANCH = "Navy branch";

    public PirateTables {
        if (branches.isEmpty() || navyBranches.size() != 6) {
            throw new IllegalArgumentException("there must be a branch, and six navyBranches");
        }
    }

    public record Branch(int duty, String table, List<Target> survival, List<Target> promotion, List<Target> skills) {}

    /** A year away from the ship. */
    public record Posting(Target survive, @Nullable Table employer, Table skills) {}

    public int column(String assigned) {
        return List.copyOf(assignments.keySet()).indexOf(assigned);
    }

    public Table navyBranch() {
        return Table.of(navyBranches.keySet());
    }

    public Map<String, Posting> postings() {
        Map<String, Posting> postings = new LinkedHashMap<>(specials);
        postings.putAll(navyBranches);
        return postings;
    }

    /** The tables that say what happens, as opposed to what is learnt. */
    Map<String, Table> events() {
        Map<String, Table> events = new LinkedHashMap<>();
        events.put(ASSIGNMENT, assignment);
        events.put(CREW_SPECIALS, crewSpecials);
        events.put(OFFICER_SPECIALS, officerSpecials);
        events.put(NAVY_SIZE, navySize);
        events.put(NAVY_BRANCH, navyBranch());
        specials.forEach((name, posting) -> {
            if (posting.employer() != null) {
                events.put(name + EMPLOYER, posting.employer());
            }
        });
        return events;
    }
}
