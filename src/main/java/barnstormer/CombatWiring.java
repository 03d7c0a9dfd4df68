package barnstormer;

import barnstormer.app.Feature;
import barnstormer.app.game.Characters;
import barnstormer.app.game.Game;
import barnstormer.app.game.Games;
import barnstormer.feature.combat.WoundsFeature;
import barnstormer.rulebook.Shelf;
import java.util.List;

final class CombatWiring {
    private CombatWiring() {}

    static List<Game<?>> games(Shelf shelf) {
        return List.of();
    }

    static List<Feature> features(Shelf shelf, Games games, Characters characters) {
        return List.of(new WoundsFeature(games, characters));
    }
}
