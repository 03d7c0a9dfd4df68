package barnstormer.rules.crimson.combat;

import barnstormer.rules.Refusal;
import java.util.Optional;

/**
 * The number to roll against to hit (6.2).
 *
 * @param halvings how many times the range halves the asset
 * @param aim the turns of aim that count
 */
public record Shot(int asset, int halvings, int aim, Placing placing, Optional<Hindrance> hindrance, int modifier) {
    /** How far a melee weapon reaches, in yards. */
    public static final int REACH = 2;

    public enum Placing {
        ANYWHERE(0),
        CALLED(-5),
        GROUND(5);

        private final int modifier;

        Placing(int modifier) {
            this.modifier = modifier;
        }

        public int modifier() {
            return modifier;
        }
    }

    /** Refuses a melee attack from out of reach. */
    public static int halvings(Weapon weapon, int distance) {
        Integer range = weapon.range();
        if (range == null) {
            if (distance > REACH) {
                throw new Refusal(weapon.name() + " is for melee, within " + REACH
                        + " yards. Leave out the range, or name another weapon.");
            }
            return 0;
        }
        int halvings = 0;
        for (long band = range; distance > band; band *= 2) {
            halvings++;
        }
        return halvings;
    }

    /** Refuses a weapon for which the attacker has too few arms left. */
    public static void requireArms(Wounds wounds, Weapon weapon) {
        boolean right = wounds.at(Location.RIGHT_ARM) == Impairment.USELESS;
        boolean left = wounds.at(Location.LEFT_ARM) == Impairment.USELESS;
        if (Weapon.needsBothArms(weapon.skill()) ? right || left : right && left) {
            throw new Refusal(weapon.name() + " cannot be used with " + (right && left ? "both arms" : "an arm")
                    + " useless. Name another weapon, or add waive:true if the GM allows it.");
        }
    }

    public int atRange() {
        return asset >> halvings;
    }

    public int target() {
        return atRange() + aim + placing.modifier() + (hindrance.isPresent() ? Hindrance.PENALTY : 0) + modifier;
    }
}
