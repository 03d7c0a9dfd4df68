package barnstormer.rules.crimson.combat;

import barnstormer.rules.crimson.Skill;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The wound that costs a test its -5 (6.6). One counts at most, and the worst is named. */
public record Hindrance(String injury) {
    public static final int PENALTY = -5;

    private static final List<Location> LEGS = List.of(Location.RIGHT_LEG, Location.LEFT_LEG);

    public static Optional<Hindrance> toSave(Wounds wounds) {
        return among(wounds, Location::isVital);
    }

    public static Optional<Hindrance> toTest(Wounds wounds, Skill skill, Arsenal arsenal) {
        return of(
                wounds,
                arsenal.manual().contains(skill.name()),
                Weapon.needsBothArms(skill.name()),
                arsenal.movement().contains(skill.name()));
    }

    public static Optional<Hindrance> toAttack(Wounds wounds, Weapon weapon) {
        return of(wounds, true, Weapon.needsBothArms(weapon.skill()), weapon.isMelee());
    }

    private static Optional<Hindrance> of(Wounds wounds, boolean rightArm, boolean leftArm, boolean legs) {
        return among(
                wounds,
                location -> location.isVital()
                        || (rightArm && location == Location.RIGHT_ARM)
                        || (leftArm && location == Location.LEFT_ARM)
                        || (legs && LEGS.contains(location)));
    }

    private static Optional<Hindrance> among(Wounds wounds, Predicate<Location> used) {
        return wounds.locations().keySet().stream()
                .filter(used)
                .max(Comparator.comparing(wounds::at))
                .map(location -> new Hindrance(wounds.injury(location)));
    }
}
