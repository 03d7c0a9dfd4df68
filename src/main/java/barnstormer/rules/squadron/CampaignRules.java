package barnstormer.rules.squadron;

import java.util.List;
import java.util.stream.LongStream;

/** The campaign's figures. Money is in dollars, and a department's list gives its levels from 1 to 4. */
public record CampaignRules(
        long treasury,
        int leaderPoints,
        int wingmanPoints,
        int winXp,
        int scoreForXp,
        long purse,
        long purseStep,
        long leastPurse,
        long flightPay,
        long fledPay,
        int deliveryDays,
        int resalePercent,
        int freeSupport,
        long supportPointCost,
        List<Integer> mechanicMinutes,
        int tuningMinutes,
        long tuningBonusCost,
        List<Integer> recruitTenths,
        int leastRecruitTenths,
        List<Integer> sponsorTargets,
        long dearestSponsoredPlane,
        long sponsorFeeForXp,
        int giltsPercent,
        List<Integer> healingDays,
        List<String> attributes) {
    private static final int LARGEST_FIGURE = 1_000_000;

    public CampaignRules {
        for (List<Integer> levels : List.of(mechanicMinutes, recruitTenths, sponsorTargets, healingDays)) {
            if (levels.size() != Support.HIGHEST || levels.stream().anyMatch(n -> n < 1 || n > LARGEST_FIGURE)) {
                throw new IllegalArgumentException("a department needs four figures, each from 1 to 1,000,000");
            }
        }
        if (LongStream.of(
                        treasury,
                        leaderPoints,
                        wingmanPoints,
                        winXp,
                        scoreForXp,
                        purse,
                        purseStep,
                        leastPurse,
                        flightPay,
                        fledPay,
                        deliveryDays,
                        freeSupport,
                        supportPointCost,
                        tuningMinutes,
                        tuningBonusCost,
                        leastRecruitTenths,
                        dearestSponsoredPlane,
                        sponsorFeeForXp)
                .anyMatch(n -> n < 0 || n > LARGEST_FIGURE)) {
            throw new IllegalArgumentException("each figure is from 0 to 1,000,000");
        }
        if (Math.min(resalePercent, giltsPercent) < 0 || Math.max(resalePercent, giltsPercent) > 100) {
            throw new IllegalArgumentException("a percentage is from 0 to 100");
        }
    }

    /** Section 4.1, for a record that includes the mission being paid. */
    public long purse(Tally tally) {
        return Math.max(leastPurse, purse + purseStep * (tally.wins() - tally.losses()));
    }

    public long monthlyBill(Support support) {
        return Math.max(0, support.points() - freeSupport) * supportPointCost;
    }

    public int weeklyMinutes(Support support) {
        return mechanicMinutes.get(support.mechanics() - 1);
    }

    public int recruitTenths(Support support) {
        return recruitTenths.get(support.publicity() - 1);
    }

    /** Above 10 where no sponsor is to be had. */
    public int sponsorTarget(Support support) {
        return sponsorTargets.get(support.publicity() - 1);
    }

    public int daysToHeal(Support support) {
        return healingDays.get(support.medical() - 1);
    }
}
