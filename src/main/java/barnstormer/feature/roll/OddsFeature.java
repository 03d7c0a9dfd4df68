package barnstormer.feature.roll;

import barnstormer.app.Call;
import barnstormer.app.Feature;
import barnstormer.app.Route;
import barnstormer.app.Routes;
import barnstormer.app.game.Characters;
import barnstormer.app.game.Games;
import barnstormer.app.game.Rolls;
import barnstormer.chat.Card;
import barnstormer.chat.Message;
import barnstormer.chat.Reply;
import barnstormer.chat.Style;
import barnstormer.chat.Suggestion;
import barnstormer.rules.Words;
import barnstormer.rules.dice.Notation;

/** /odds: the exact chances of whatever /roll takes. */
public final class OddsFeature implements Feature {
    private final Games games;
    private final Characters characters;

    public OddsFeature(Games games, Characters characters) {
        this.games = games;
        this.characters = characters;
    }

    @Override
    public void addRoutes(Routes routes) {
        routes.command("odds", Route.reads(this::odds));
        routes.suggest("odds", "test", (call, typed) -> RollFeature.suggestTests(call, games, characters, typed));
        routes.suggest("odds", "character", characters::suggestControlled);
    }

    private Reply odds(Call call) {
        String text = call.input().required("test");
        if (Notation.isDice(text)) {
            Notation notation = Notation.read(text);
            return Message.of(DiceCards.odds(notation, notation.odds()));
        }
        Roller roller = Roller.of(call, games, characters.actingIfAny(call, "character"));
        Rolls.Reading reading = roller.read(text);
        Card card = reading instanceof Rolls.Choice choice
                ? each(roller, choice)
                : TestCards.odds(roller, (Rolls.Test) reading);
        return Message.of(card).privatelyIf(roller.isNpc());
    }

    private static Card each(Roller roller, Rolls.Choice choice) {
        Card card = Card.titled(roller.name() + " · odds");
        for (Suggestion test : choice.tests()) {
            card = card.line(test.note() + " · "
                    + Style.bold(Words.percent(roller.test(test.value()).dice().chance())));
        }
        return card;
    }
}
