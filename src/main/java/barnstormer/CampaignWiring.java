package barnstormer;

import barnstormer.app.Feature;
import barnstormer.app.game.Characters;
import barnstormer.app.game.Game;
import barnstormer.app.game.Games;
import barnstormer.feature.campaign.CampaignFeature;
import barnstormer.print.Press;
import barnstormer.rulebook.Shelf;
import barnstormer.rulebook.SquadronBook;
import java.util.List;

final class CampaignWiring {
    private CampaignWiring() {}

    static List<Game<?>> games(Shelf shelf) {
        return List.of();
    }

    static List<Feature> features(Shelf shelf, Games games, Characters characters) {
        return List.of(new CampaignFeature(SquadronBook.read(shelf), characters, new Press()));
    }
}
