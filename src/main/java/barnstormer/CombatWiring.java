package barnstormer;

import barnstormer.app.Feature;
import barnstormer.app.game.Characters;
import barnstormer.app.game.Game;
import barnstormer.app.game.Games;
import barnstormer.chat.Printer;
import barnstormer.feature.aircrew.AircraftFeature;
import barnstormer.feature.aircrew.AircrewGame;
import barnstormer.feature.combat.AttackFeature;
import barnstormer.feature.combat.AttackOdds;
import barnstormer.feature.combat.CombatFeature;
import barnstormer.feature.combat.GearFeature;
import barnstormer.feature.combat.WoundsFeature;
import barnstormer.feature.roll.OddsFeature;
import barnstormer.rulebook.AircrewBook;
import barnstormer.rulebook.Shelf;
import java.util.List;

final class CombatWiring {
    private CombatWiring() {}

    static List<Game<?>> games(Shelf shelf) {
        return List.of(new AircrewGame(AircrewBook.read(shelf)));
    }

    static List<Feature> features(Shelf shelf, Games games, Characters characters) {
        return List.of(
                new AttackFeature(characters),
                new WoundsFeature(games, characters),
                new CombatFeature(games, characters),
                new GearFeature(games, characters),
                new AircraftFeature(games, characters));
    }

    static Feature odds(Games games, Characters characters, Printer printer) {
        return new OddsFeature(games, characters, printer, new AttackOdds(characters, printer));
    }
}
