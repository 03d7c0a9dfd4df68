package barnstormer.rules.squadron;

import java.util.List;

/**
 * What was rolled and chosen before a mission. It lasts until that mission is paid, so that calling a battle off wins
 * no second roll.
 *
 * @param rolls the dice, in words
 * @param sick the ids of pilots who failed the sick roll
 * @param benched the ids of pilots left out of the line-up
 * @param tuned the numbers of tuned planes; {@code boosted} are those of them with the paid bonus
 */
public record Briefing(
        List<String> rolls,
        boolean sponsorOffers,
        List<Integer> sick,
        List<Integer> benched,
        List<Integer> tuned,
        List<Integer> boosted) {
    public static final Briefing NONE = new Briefing(List.of(), false, List.of(), List.of(), List.of(), List.of());

    public boolean held() {
        return !rolls.isEmpty();
    }
}
