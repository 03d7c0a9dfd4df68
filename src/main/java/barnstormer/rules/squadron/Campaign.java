package barnstormer.rules.squadron;

import barnstormer.rules.PeriodNames;
import barnstormer.rules.Topic;
import java.util.List;

/** All of the campaign's data. */
public record Campaign(CampaignRules rules, PeriodNames pilotNames, List<Topic> topics) {}
