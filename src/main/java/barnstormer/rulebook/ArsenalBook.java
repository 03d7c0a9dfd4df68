package barnstormer.rulebook;

import barnstormer.rules.crimson.Skill;
import barnstormer.rules.crimson.Skills;
import barnstormer.rules.crimson.combat.Armour;
import barnstormer.rules.crimson.combat.Arsenal;
import barnstormer.rules.crimson.combat.Weapon;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads and cross-checks the weapons, armour and wound lists of data/crimson. */
final class ArsenalBook {
    static final String WEAPONS = "crimson/weapons.yaml";
    static final String ARMOUR = "crimson/armour.yaml";

    private static final String WOUNDS = "crimson/wounds.yaml";

    private record Hindered(List<String> manual, List<String> movement) {}

    private ArsenalBook() {}

    static Arsenal read(Shelf shelf, Skills skills) {
        List<Weapon> weapons = shelf.entries(WEAPONS, Weapon.class);
        List<Armour> armour = shelf.entries(ARMOUR, Armour.class);
        for (Weapon weapon : weapons) {
            if (skills.all().stream().noneMatch(skill -> skill.name().equals(weapon.skill()))) {
                shelf.fault(
                        WEAPONS,
                        weapon.name(),
                        weapon.skill() + " is not one skill." + skills.didYouMean(weapon.skill()));
            }
            if (armour.stream().anyMatch(piece -> piece.name().equalsIgnoreCase(weapon.name()))) {
                shelf.fault(WEAPONS, weapon.name(), "is also the name of some armour");
            }
        }
        Hindered hindered = shelf.table(WOUNDS, Hindered.class);
        return new Arsenal(
                weapons,
                armour,
                expanded(shelf, skills, "manual", hindered.manual()),
                expanded(shelf, skills, "movement", hindered.movement()));
    }

    private static Set<String> expanded(Shelf shelf, Skills skills, String list, List<String> names) {
        Set<String> all = new HashSet<>();
        for (String name : names) {
            skills.exactly(name)
                    .ifPresentOrElse(
                            meaning ->
                                    meaning.skills().stream().map(Skill::name).forEach(all::add),
                            () -> shelf.fault(
                                    WOUNDS, list, "there is no skill " + name + "." + skills.didYouMean(name)));
        }
        return Set.copyOf(all);
    }
}
