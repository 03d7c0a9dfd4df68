package barnstormer.rules.traveller;

import java.util.List;
import java.util.Map;

/** How a cybertank is built, hit and mended. {@code programs} has the top level of each that it may add or raise. */
public record CybertankTables(
        List<String> chassis,
        List<String> skills,
        List<String> usualHobbies,
        List<String> basePrograms,
        Map<String, Integer> programs,
        Table hitLocation,
        Table critical,
        List<String> repairSkills) {
    public static final String CRITICAL = "Critical";
    public static final String EXPLODE = "Explode";

    public CybertankTables {
        if (chassis.isEmpty() || usualHobbies.isEmpty()) {
            throw new IllegalArgumentException("chassis and usualHobbies cannot be empty");
        }
    }

    /** With its level, if it has levels. */
    public String programName(String program, int level) {
        return programs.getOrDefault(program, 1) > 1 ? program + " " + level : program;
    }
}
