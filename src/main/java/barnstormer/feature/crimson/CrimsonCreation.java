package barnstormer.feature.crimson;

import barnstormer.app.game.Creation;
import barnstormer.rules.crimson.CrimsonSheet;
import barnstormer.rules.crimson.career.Career;
import barnstormer.rules.crimson.career.Careers;
import barnstormer.rules.crimson.career.CrimsonPath;
import barnstormer.rules.lifepath.Brief;
import barnstormer.rules.lifepath.LifePath;
import java.util.List;

final class CrimsonCreation implements Creation<CrimsonSheet> {
    private final CrimsonPath path;
    private final List<String> careers;

    CrimsonCreation(Careers book) {
        path = new CrimsonPath(book);
        careers = book.all().stream().map(Career::name).toList();
    }

    @Override
    public LifePath<CrimsonSheet> path() {
        return path;
    }

    @Override
    public List<String> careers() {
        return careers;
    }

    @Override
    public int mostTerms() {
        return CrimsonPath.MOST_TERMS;
    }

    @Override
    public boolean guides() {
        return true;
    }

    @Override
    public boolean suits(CrimsonSheet sheet, Brief brief) {
        return brief.career() == null || sheet.careers().contains(brief.career());
    }
}
