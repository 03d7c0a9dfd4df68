package barnstormer.feature.crimson;

import barnstormer.app.game.Advancement;
import barnstormer.app.game.Creation;
import barnstormer.app.game.Fighting;
import barnstormer.app.game.Game;
import barnstormer.app.game.Rolls;
import barnstormer.app.game.Sheets;
import barnstormer.app.game.Wounding;
import barnstormer.rules.Topic;
import barnstormer.rules.crimson.CrimsonRules;
import barnstormer.rules.crimson.CrimsonSheet;
import barnstormer.rules.crimson.CrimsonText;
import java.util.List;
import java.util.Optional;

public final class CrimsonGame implements Game<CrimsonSheet> {
    private final CrimsonRules rules;
    private final Sheets<CrimsonSheet> sheets;
    private final Rolls<CrimsonSheet> rolls;
    private final Creation<CrimsonSheet> creation;
    private final Fighting<CrimsonSheet> fighting;

    public CrimsonGame(CrimsonRules rules) {
        this.rules = rules;
        sheets = new CrimsonSheets(rules);
        rolls = new CrimsonRolls(rules);
        fighting = new CrimsonFighting(rules);
        creation = new CrimsonCreation(rules.careers());
    }

    @Override
    public String id() {
        return "crimson";
    }

    @Override
    public String title() {
        return CrimsonText.GAME;
    }

    @Override
    public Sheets<CrimsonSheet> sheets() {
        return sheets;
    }

    @Override
    public Rolls<CrimsonSheet> rolls() {
        return rolls;
    }

    @Override
    public Creation<CrimsonSheet> creation() {
        return creation;
    }

    @Override
    public Optional<Advancement<CrimsonSheet>> advancement() {
        return Optional.of(new CrimsonAdvancement(rules.skills()));
    }

    @Override
    public Optional<Wounding<CrimsonSheet>> wounding() {
        return Optional.of(new CrimsonWounding(rules.arsenal()));
    }

    @Override
    public Optional<Fighting<CrimsonSheet>> fighting() {
        return Optional.of(fighting);
    }

    @Override
    public List<Topic> topics() {
        return CrimsonTopics.of(rules);
    }
}
