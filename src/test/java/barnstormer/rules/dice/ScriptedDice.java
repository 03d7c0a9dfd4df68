package barnstormer.rules.dice;

import java.util.ArrayDeque;
import java.util.Deque;

/** Dice that show the faces a test names, and fail on a roll that it did not expect. */
public final class ScriptedDice implements Dice {
    private final Deque<Integer> faces = new ArrayDeque<>();

    public static ScriptedDice showing(int... faces) {
        return new ScriptedDice().then(faces);
    }

    public ScriptedDice then(int... more) {
        for (int face : more) {
            faces.add(face);
        }
        return this;
    }

    public boolean usedUp() {
        return faces.isEmpty();
    }

    @Override
    public int roll(int sides) {
        Integer face = faces.poll();
        if (face == null || face < 1 || face > sides) {
            throw new AssertionError("A d" + sides + " was rolled, and the script had " + face);
        }
        return face;
    }
}
