package barnstormer.rules.traveller;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The tybalt's year. A branch's throws are in the order of the duties, each of which may give free skill rolls. */
public record TybaltTables(
        Table initialTraining,
        Table branch,
        Table duty,
        List<String> alwaysOpen,
        Map<String, List<String>> duties,
        Map<String, Branch> branches,
        Map<String, School> schools) {
    public static final String TRANSFER = "Transfer";
    public static final String TRAINING = "Training";
    public static final String INITIAL_TRAINING = "Initial training";
    public static final String BRANCH = "Branch";
    public static final String DUTY = "Duty";
    public static final String SCHOOLS = " schools";

    public record Branch(List<Target> survival, List<Target> skills, Table school) {}

    public record School(int rolls, Table skills) {}

    public int column(String assigned) {
        return List.copyOf(duties.keySet()).indexOf(assigned);
    }

    /** The tables that say what happens, as opposed to what is learnt. */
    Map<String, Table> events() {
        Map<String, Table> events = new LinkedHashMap<>();
        events.put(BRANCH, branch);
        events.put(DUTY, duty);
        branches.forEach((name, each) -> events.put(name + SCHOOLS, each.school()));
        return events;
    }
}
