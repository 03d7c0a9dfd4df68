package barnstormer.rules.lifepath;

import static org.assertj.core.api.Assertions.assertThat;

import barnstormer.rules.dice.Dice;
import barnstormer.rules.dice.ScriptedDice;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Drives any path with seeded choices, checking that there is always a legal answer and that the tape replays. */
public final class RandomPlayer {
    private static final int MOST_MOVES = 2000;

    private RandomPlayer() {}

    public static <S> S play(LifePath<S> path, Brief brief, long seed) {
        return play(path, brief, seed, step -> {});
    }

    public static <S> S play(LifePath<S> path, Brief brief, long seed, Consumer<Step<S>> onStep) {
        Dice dice = Dice.seeded(seed);
        Step<S> step = Walk.step(path, brief, Tape.BLANK, Move.of(Move.Kind.CONTINUE), dice);
        for (int moves = 0; step.finished().isEmpty(); moves++) {
            assertThat(moves).as("the path ends").isLessThan(MOST_MOVES);
            onStep.accept(step);
            step = Walk.step(path, brief, step.tape(), anyMove(step, dice), dice);
            assertThat(step.rulesChanged()).as("the tape replays").isFalse();
        }
        assertThat(Walk.step(path, brief, step.tape(), Move.of(Move.Kind.LOOK), new ScriptedDice())
                        .finished())
                .isEqualTo(step.finished());
        return step.finished().get();
    }

    private static Move anyMove(Step<?> step, Dice dice) {
        Question question = step.question().orElseThrow();
        List<Option> open = new ArrayList<>(question.options());
        open.removeIf(option -> option.use() == Option.Use.LOCKED);
        assertThat(!open.isEmpty() || question.typing().isPresent())
                .as("%s has an answer", question.prompt())
                .isTrue();
        if (step.tape().canGoBack() && dice.roll(12) == 1) {
            return Move.of(Move.Kind.BACK);
        }
        if (open.isEmpty() || dice.roll(4) == 1) {
            return Move.of(Move.Kind.FILL_STEP);
        }
        List<String> picks = new ArrayList<>();
        while (picks.size() < Math.max(1, question.least())) {
            picks.add(open.remove(dice.roll(open.size()) - 1).id());
        }
        return Move.choose(picks);
    }
}
