package barnstormer.rules.crimson.combat;

/** A d100 against all unhealed damage, once the fight is over (6.7). */
public record DeathRisk(int roll, int damage) {
    public static final String AID = "Medical / Trauma Aid";

    public boolean threatensLife() {
        return roll <= damage;
    }

    /** Whether a Trauma Aid test that passed, with this total on its 3d8, puts the crisis off. */
    public boolean deferredBy(int total) {
        return roll + total > damage;
    }
}
