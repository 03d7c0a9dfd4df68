package barnstormer.rules.lifepath;

/** A game's character generation. Given the same brief, answers and dice, it must do the same. */
@FunctionalInterface
public interface LifePath<S> {
    S walk(Walk walk, Brief brief);
}
