package barnstormer.rules.crimson.combat;

import barnstormer.rules.crimson.Asset;
import barnstormer.rules.crimson.CrimsonSheet;
import barnstormer.rules.crimson.Skill;
import barnstormer.rules.crimson.Stat;
import barnstormer.rules.dice.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that follows from raw damage to a location (6.4 to 6.6), rolled in the order armour, consciousness, impairment.
 *
 * @param armourRoll empty with no armour, and with a pen of nil or 0
 * @param knockOut absent if no damage got through, or the target was out already
 */
public record Hit(
        Location location,
        int raw,
        int armourPoints,
        List<Integer> armourRoll,
        int absorbed,
        Optional<KnockOut> knockOut,
        List<Check> checks,
        Wounds after) {

    private static final int ABSORBED_FOR_ONE_BLUNT = 4;

    /** Out on a d100 at or under the percentage. */
    public record KnockOut(int totalDamage, int willpower, int percent, int roll) {
        public boolean out() {
            return roll <= percent;
        }
    }

    /** The location drops a step if what is left of the damage beats the d10. */
    public record Check(int left, int roll) {
        public boolean drops() {
            return left > roll;
        }
    }

    /** The pen is null for nil. */
    public static Hit on(CrimsonSheet target, Location location, int raw, @Nullable Integer pen, Dice dice) {
        int points = target.carried().armourAt(location);
        List<Integer> armourRoll = pen == null ? List.of() : dice.roll(pen * points, 6);
        int stopped = pen == null && points > 0
                ? raw
                : armourRoll.stream().mapToInt(face -> face).sum();
        int damage = damage(raw, stopped);
        Wounds wounds = target.injuries().withDamage((long) target.injuries().damage() + damage);
        KnockOut knockOut = null;
        if (damage > 0 && !wounds.unconscious()) {
            int willpower = willpower(target);
            knockOut = new KnockOut(
                    wounds.damage(), willpower, knockOutPercent(wounds.damage(), willpower), dice.roll(100));
            wounds = wounds.knockedOut(knockOut.out());
        }
        List<Check> checks = new ArrayList<>();
        for (int left = damage; left > 0 && wounds.at(location) != Impairment.USELESS; ) {
            Check check = new Check(left, dice.roll(10));
            checks.add(check);
            left -= check.roll();
            wounds = check.drops() ? wounds.with(location, wounds.at(location).worse()) : wounds;
        }
        return new Hit(
                location,
                raw,
                points,
                armourRoll,
                Math.min(raw, stopped),
                Optional.ofNullable(knockOut),
                checks,
                wounds);
    }

    static int damage(int raw, int stopped) {
        int absorbed = Math.min(raw, stopped);
        return raw - absorbed + absorbed / ABSORBED_FOR_ONE_BLUNT;
    }

    static int willpower(CrimsonSheet sheet) {
        return new Asset(
                        new Skill("Willpower", Stat.PE),
                        sheet.level("Willpower"),
                        Optional.empty(),
                        Stat.PE,
                        sheet.stat(Stat.PE))
                .value();
    }

    static int knockOutPercent(int totalDamage, int willpower) {
        if (totalDamage <= willpower) {
            return 10 * totalDamage <= willpower ? 1 : 10;
        }
        return totalDamage <= 2 * willpower ? 25 : totalDamage <= 3 * willpower ? 75 : 99;
    }

    public int blunt() {
        return absorbed / ABSORBED_FOR_ONE_BLUNT;
    }

    public int damage() {
        return damage(raw, absorbed);
    }
}
