package barnstormer.rules.traveller;

import barnstormer.rules.dice.Dice;
import barnstormer.rules.dice.Distribution;

/** Such as "2D" or "1D+1". */
public record StatRoll(int dice, int bonus) {
    public static StatRoll valueOf(String text) {
        if (!text.matches("[12]D(\\+\\d)?")) {
            throw new IllegalArgumentException(text + " is not a roll such as 2D or 1D+1");
        }
        return new StatRoll(text.charAt(0) - '0', text.endsWith("D") ? 0 : Integer.parseInt(text.substring(2)));
    }

    public int roll(Dice source) {
        return Math.min(Stat.HIGHEST, source.sum(dice, 6) + bonus);
    }

    public Distribution totals() {
        return Distribution.of(dice, 6).plus(bonus);
    }

    @Override
    public String toString() {
        return dice + "D" + (bonus == 0 ? "" : "+" + bonus);
    }
}
