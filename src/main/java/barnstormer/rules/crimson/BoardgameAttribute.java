package barnstormer.rules.crimson;

/** An attribute of the boardgame, and the asset from which it comes (7.1). */
public record BoardgameAttribute(String name, String skill, Stat stat) {
    public int of(CrimsonSheet sheet, Skills skills) {
        int asset = Asset.of(sheet, skills, skills.get(skill), stat).value();
        return Math.max(1, Math.min(10, (asset + 2) / 3));
    }
}
