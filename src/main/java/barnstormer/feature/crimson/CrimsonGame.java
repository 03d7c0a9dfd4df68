package barnstormer.feature.crimson;

import barnstormer.app.game.Game;
import barnstormer.app.game.Rolls;
import barnstormer.app.game.Sheets;
import barnstormer.rules.crimson.CrimsonSheet;
import barnstormer.rules.crimson.CrimsonText;
import barnstormer.rules.crimson.Skills;

public final class CrimsonGame implements Game<CrimsonSheet> {
    private final Sheets<CrimsonSheet> sheets;
    private final Rolls<CrimsonSheet> rolls;

    public CrimsonGame(Skills skills) {
        sheets = new CrimsonSheets(skills);
        rolls = new CrimsonRolls(skills);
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
}
