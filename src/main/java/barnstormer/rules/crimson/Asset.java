package barnstormer.rules.crimson;

import java.util.List;
import java.util.Optional;

/**
 * The number to roll against for a skill and a stat (3.1 to 3.3).
 *
 * @param halvedFrom the similar skill whose half level beat the skill's own
 */
public record Asset(Skill skill, int level, Optional<Skill> halvedFrom, Stat stat, int statValue) {
    public static Asset of(CrimsonSheet sheet, Skills skills, Skill skill) {
        return of(sheet, skills, skill, skill.stat());
    }

    public static Asset of(CrimsonSheet sheet, Skills skills, Skill skill, Stat stat) {
        int level = sheet.level(skill.name());
        Skill halvedFrom = null;
        for (Skill similar : skills.similarTo(skill)) {
            if (sheet.level(similar.name()) / 2 > level) {
                level = sheet.level(similar.name()) / 2;
                halvedFrom = similar;
            }
        }
        return new Asset(skill, level, Optional.ofNullable(halvedFrom), stat, sheet.stat(stat));
    }

    /** The member of a group with the highest level. Ties go to Fixed Wing, then to the first listed. */
    public static Skill bestOf(CrimsonSheet sheet, List<Skill> group) {
        Skill best = group.get(0);
        for (Skill skill : group) {
            int lead = sheet.level(skill.name()) - sheet.level(best.name());
            if (lead > 0 || (lead == 0 && skill.name().equals("Pilot / Fixed Wing"))) {
                best = skill;
            }
        }
        return best;
    }

    public int value() {
        return level + statValue + Math.min(level, statValue);
    }
}
