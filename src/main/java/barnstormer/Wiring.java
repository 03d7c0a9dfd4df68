package barnstormer;

import barnstormer.app.Catalog;
import barnstormer.app.Feature;
import barnstormer.app.Routes;
import barnstormer.app.game.Characters;
import barnstormer.app.game.Games;
import barnstormer.chat.Printer;
import barnstormer.feature.aircrew.AircraftFeature;
import barnstormer.feature.aircrew.AircrewGame;
import barnstormer.feature.campaign.CampaignFeature;
import barnstormer.feature.character.CharacterFeature;
import barnstormer.feature.combat.AttackFeature;
import barnstormer.feature.combat.AttackOdds;
import barnstormer.feature.combat.CombatFeature;
import barnstormer.feature.combat.GearFeature;
import barnstormer.feature.combat.WoundsFeature;
import barnstormer.feature.crimson.CrimsonGame;
import barnstormer.feature.data.DataFeature;
import barnstormer.feature.gen.GenFeature;
import barnstormer.feature.help.HelpFeature;
import barnstormer.feature.journal.JournalFeature;
import barnstormer.feature.lookup.RulesFeature;
import barnstormer.feature.roll.OddsFeature;
import barnstormer.feature.roll.RollFeature;
import barnstormer.feature.settings.SettingsFeature;
import barnstormer.feature.traveller.TravellerGame;
import barnstormer.feature.xp.XpFeature;
import barnstormer.print.Press;
import barnstormer.rulebook.AircrewBook;
import barnstormer.rulebook.CrimsonBook;
import barnstormer.rulebook.Shelf;
import barnstormer.rulebook.SquadronBook;
import barnstormer.rulebook.TravellerBook;
import java.util.ArrayList;
import java.util.List;

/** Every game and every feature, made from the rule data. Nothing here holds a server's state. */
record Wiring(Games games, List<Feature> features, RulesFeature lookup, Routes routes, Catalog catalog) {
    /** Refuses if their data is bad. */
    static Games games(Shelf shelf) {
        Games games = new Games(List.of(
                new CrimsonGame(CrimsonBook.read(shelf)),
                new TravellerGame(TravellerBook.read(shelf)),
                new AircrewGame(AircrewBook.read(shelf))));
        shelf.check();
        return games;
    }

    /** Refuses if any data is bad. The order of the features is that of the help. */
    static Wiring from(Shelf shelf) {
        Games games = games(shelf);
        Characters characters = new Characters(games);
        Printer printer = new Press();
        List<Feature> features = new ArrayList<>(List.of(
                new RollFeature(games, characters),
                new OddsFeature(games, characters, printer, new AttackOdds(characters, printer)),
                new GenFeature(games, characters),
                new CharacterFeature(games, characters, printer),
                new XpFeature(characters),
                new CombatFeature(games, characters),
                new AttackFeature(characters),
                new WoundsFeature(games, characters),
                new GearFeature(games, characters),
                new CampaignFeature(SquadronBook.read(shelf), characters, printer),
                new AircraftFeature(games, characters)));
        features.addAll(List.of(new JournalFeature(List.copyOf(features)), new SettingsFeature(games)));
        RulesFeature lookup = new RulesFeature(games, characters, features);
        features.addAll(List.of(lookup, new DataFeature(features), new HelpFeature(games)));
        shelf.checkAllRead();
        Routes routes = new Routes();
        features.forEach(feature -> feature.addRoutes(routes));
        return new Wiring(
                games, List.copyOf(features), lookup, routes, Catalog.load(routes.commandNames(), games.ids()));
    }
}
