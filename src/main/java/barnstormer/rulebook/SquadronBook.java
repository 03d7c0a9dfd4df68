package barnstormer.rulebook;

import barnstormer.rules.PeriodNames;
import barnstormer.rules.squadron.Campaign;
import barnstormer.rules.squadron.CampaignRules;

/** Reads data/squadron. */
public final class SquadronBook {
    private SquadronBook() {}

    public static Campaign read(Shelf shelf) {
        return new Campaign(
                shelf.table("squadron/tables.yaml", CampaignRules.class),
                shelf.table("squadron/names.yaml", PeriodNames.class),
                shelf.topics("squadron/topics.yaml"));
    }
}
