package barnstormer.feature.roll;

import barnstormer.app.game.Rolls;
import barnstormer.chat.Card;
import barnstormer.chat.Style;
import barnstormer.rules.Words;

/** Words a test of any game. */
final class TestCards {
    private TestCards() {}

    static Card rolled(Roller roller, Rolls.Test test, Rolls.Outcome outcome) {
        return heading(roller, test)
                .lines(test.working())
                .line(dice(test.dice(), outcome))
                .line(verdict(roller, outcome) + " · chance "
                        + Words.percent(test.dice().chance()))
                .tone(tone(outcome));
    }

    /** Without anything from which an NPC's figures could be worked out. */
    static Card withoutFigures(Roller roller, Rolls.Test test, Rolls.Outcome outcome) {
        return heading(roller, test).line(bareVerdict(outcome)).tone(tone(outcome));
    }

    static Card odds(Roller roller, Rolls.Test test) {
        return heading(roller, test)
                .lines(test.working())
                .line(Style.bold(Words.percent(test.dice().chance())) + " chance to roll " + needs(test.dice()) + " on "
                        + pool(test.dice()));
    }

    static String dice(Rolls.Throw dice, Rolls.Outcome outcome) {
        StringBuilder line = new StringBuilder(pool(dice)).append(": ");
        if (dice.count() > 1 || dice.bonus() != 0) {
            for (int i = 0; i < outcome.faces().size(); i++) {
                line.append(i == 0 ? "" : " + ").append(outcome.faces().get(i));
            }
            line.append(dice.bonus() == 0 ? "" : (dice.bonus() < 0 ? " - " : " + ") + Math.abs(dice.bonus()))
                    .append(" = ");
        }
        return line + Style.bold(Integer.toString(outcome.total())) + ", needing " + needs(dice);
    }

    static String verdict(Roller roller, Rolls.Outcome outcome) {
        String quality = roller.game().rolls().quality(outcome);
        return bareVerdict(outcome) + ", margin " + Words.signed(outcome.margin())
                + (quality.isEmpty() ? "" : " (" + quality + ")");
    }

    static String bareVerdict(Rolls.Outcome outcome) {
        return Style.bold(outcome.success() ? "Success" : "Failure");
    }

    private static Card heading(Roller roller, Rolls.Test test) {
        return Card.titled(roller.name() + " · " + test.name()).line(Style.italic(test.label()));
    }

    private static String pool(Rolls.Throw dice) {
        return (dice.count() == 1 ? "" : dice.count()) + "d" + dice.sides()
                + (dice.bonus() == 0 ? "" : Words.signed(dice.bonus()));
    }

    private static String needs(Rolls.Throw dice) {
        return dice.target() + (dice.rollUnder() ? " or less" : " or more");
    }

    private static Card.Tone tone(Rolls.Outcome outcome) {
        return outcome.success() ? Card.Tone.GOOD : Card.Tone.BAD;
    }
}
