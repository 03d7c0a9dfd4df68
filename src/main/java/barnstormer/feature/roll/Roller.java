package barnstormer.feature.roll;

import barnstormer.app.Call;
import barnstormer.app.game.Characters;
import barnstormer.app.game.Figure;
import barnstormer.app.game.Game;
import barnstormer.app.game.Games;
import barnstormer.app.game.NoCharacter;
import barnstormer.app.game.Rolls;
import barnstormer.chat.Suggestion;
import barnstormer.rules.Refusal;
import barnstormer.rules.Words;
import barnstormer.store.Stored;
import java.util.List;
import java.util.Optional;

/** Whoever a roll is for: a character, or a member who has none and rolls by the server's default game. */
record Roller(String name, Game<?> game, Optional<Stored<Figure<?>>> character) {
    static Roller of(Call call, Games games, Optional<Stored<Figure<?>>> character) {
        return character.isPresent()
                ? new Roller(
                        character.get().value().name(), character.get().value().game(), character)
                : new Roller(call.caller().name(), games.chosen(call), character);
    }

    /** 0 for no character. */
    long id() {
        return character.map(Stored::id).orElse(0L);
    }

    boolean isNpc() {
        return character.filter(Characters::isNpc).isPresent();
    }

    Rolls.Reading read(String text) {
        Rolls.Reading reading = character.isPresent()
                ? character.get().value().read(text)
                : game.rolls().read(null, text);
        if (reading instanceof Rolls.NeedsCharacter) {
            throw new NoCharacter();
        }
        return reading;
    }

    /** For where there is no room to ask which of several tests was meant. */
    Rolls.Test test(String text) {
        Rolls.Reading reading = read(text);
        if (reading instanceof Rolls.Choice choice) {
            throw new Refusal("Name one test: "
                    + Words.or(choice.tests().stream().map(Suggestion::value).toList()) + ".");
        }
        return (Rolls.Test) reading;
    }

    List<Suggestion> suggest(String typed) {
        return character.isPresent()
                ? suggest(character.get().value(), typed)
                : game.rolls().suggest(null, typed);
    }

    private static <S> List<Suggestion> suggest(Figure<S> figure, String typed) {
        return figure.game().rolls().suggest(figure.sheet(), typed);
    }
}
