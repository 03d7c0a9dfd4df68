package barnstormer;

import barnstormer.app.Catalog;
import barnstormer.app.Feature;
import barnstormer.app.Routes;
import barnstormer.app.game.Characters;
import barnstormer.app.game.Game;
import barnstormer.app.game.Games;
import barnstormer.chat.Printer;
import barnstormer.feature.character.CharacterFeature;
import barnstormer.feature.crimson.CrimsonGame;
import barnstormer.feature.data.DataFeature;
import barnstormer.feature.gen.GenFeature;
import barnstormer.feature.help.HelpFeature;
import barnstormer.feature.journal.JournalFeature;
import barnstormer.feature.lookup.RulesFeature;
import barnstormer.feature.roll.RollFeature;
import barnstormer.feature.settings.SettingsFeature;
import barnstormer.feature.xp.XpFeature;
import barnstormer.print.Press;
import barnstormer.rulebook.CrimsonBook;
import barnstormer.rulebook.Shelf;
import java.util.ArrayList;
import java.util.List;

/** Every game and every feature, made from the rule data. Nothing here holds a server's state. */
record Wiring(Games games, Characters characters, List<Feature> features, Routes routes, Catalog catalog) {
    /** Refuses if their data is bad. */
    static Games games(Shelf shelf) {
        List<Game<?>> all = new ArrayList<>(List.of(new CrimsonGame(CrimsonBook.read(shelf))));
        all.addAll(TravellerWiring.games(shelf));
        all.addAll(CombatWiring.games(shelf));
        Games games = new Games(List.copyOf(all));
        shelf.check();
        return games;
    }

    /** Refuses if any data is bad. */
    static Wiring from(Shelf shelf) {
        Games games = games(shelf);
        Printer printer = new Press();
        Characters characters = new Characters(games);
        List<Feature> features = new ArrayList<>(List.of(
                new RollFeature(games, characters),
                CombatWiring.odds(games, characters, printer),
                new GenFeature(games, characters),
                new CharacterFeature(games, characters, printer),
                new XpFeature(characters),
                new JournalFeature(),
                new SettingsFeature(games),
                new HelpFeature()));
        features.addAll(CombatWiring.features(shelf, games, characters));
        features.addAll(CampaignWiring.features(shelf, games, characters));
        features.addAll(TravellerWiring.features(shelf, games, characters));
        features.add(new RulesFeature(games, characters, features));
        features.add(new DataFeature(features));
        shelf.checkAllRead();
        Routes routes = new Routes();
        features.forEach(feature -> feature.addRoutes(routes));
        return new Wiring(games, characters, features, routes, Catalog.load(routes.commandNames(), games.ids()));
    }
}
