package barnstormer.rulebook;

import barnstormer.rules.traveller.Benefit;
import barnstormer.rules.traveller.Career;
import barnstormer.rules.traveller.CybertankTables;
import barnstormer.rules.traveller.LifeTables;
import barnstormer.rules.traveller.PirateTables;
import barnstormer.rules.traveller.SkillLists;
import barnstormer.rules.traveller.Skills;
import barnstormer.rules.traveller.TravellerRules;
import barnstormer.rules.traveller.TybaltTables;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads data/traveller. */
public final class TravellerBook {
    static final String CAREERS = "traveller/careers.yaml";
    static final String SKILLS = "traveller/skills.yaml";
    static final String BENEFITS = "traveller/benefits.yaml";
    static final String PIRATE = "traveller/pirate.yaml";
    static final String TYBALT = "traveller/tybalt.yaml";
    static final String CYBERTANK = "traveller/cybertank.yaml";

    private TravellerBook() {}

    /** Notes any faults on the shelf. */
    public static TravellerRules read(Shelf shelf) {
        List<Career> careers = shelf.entries(CAREERS, Career.class);
        Map<String, Benefit> benefits = new LinkedHashMap<>();
        shelf.entries(BENEFITS, Benefit.class).forEach(benefit -> benefits.put(benefit.name(), benefit));
        TravellerRules rules = new TravellerRules(
                careers,
                careers.stream()
                        .map(Career::name)
                        .filter(name -> shelf.isHouse(CAREERS, name))
                        .collect(Collectors.toUnmodifiableSet()),
                new Skills(shelf.table(SKILLS, SkillLists.class), careers),
                Collections.unmodifiableMap(benefits),
                shelf.table("traveller/life.yaml", LifeTables.class),
                shelf.table(PIRATE, PirateTables.class),
                shelf.table(TYBALT, TybaltTables.class),
                shelf.table(CYBERTANK, CybertankTables.class),
                shelf.topics("traveller/topics.yaml"));
        new TravellerProofs(shelf, rules).check();
        return rules;
    }
}
