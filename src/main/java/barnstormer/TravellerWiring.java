package barnstormer;

import barnstormer.app.Feature;
import barnstormer.app.game.Characters;
import barnstormer.app.game.Game;
import barnstormer.app.game.Games;
import barnstormer.feature.traveller.TravellerGame;
import barnstormer.rulebook.Shelf;
import barnstormer.rulebook.TravellerBook;
import java.util.List;

final class TravellerWiring {
    private TravellerWiring() {}

    static List<Game<?>> games(Shelf shelf) {
        return List.of(new TravellerGame(TravellerBook.read(shelf)));
    }

    static List<Feature> features(Shelf shelf, Games games, Characters characters) {
        return List.of();
    }
}
