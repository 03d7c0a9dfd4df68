package barnstormer.rules.dice;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Where every random number comes from, so that a test can script it. */
@FunctionalInterface
public interface Dice {
    /** One die, from 1 to its number of sides. */
    int roll(int sides);

    default List<Integer> roll(int count, int sides) {
        List<Integer> faces = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            faces.add(roll(sides));
        }
        return List.copyOf(faces);
    }

    default int sum(int count, int sides) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += roll(sides);
        }
        return sum;
    }

    default <T> T oneOf(List<T> options) {
        return options.get(roll(options.size()) - 1);
    }

    /** Dice that no run of past results helps to predict. */
    static Dice unpredictable() {
        return from(new SecureRandom());
    }

    /** The same rolls for the same seed. For one thread at a time. */
    static Dice seeded(long seed) {
        return from(new SplittableRandom(seed));
    }

    private static Dice from(RandomGenerator random) {
        return sides -> random.nextInt(sides) + 1;
    }
}
