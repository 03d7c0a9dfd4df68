package barnstormer.rules.squadron;

import barnstormer.rules.Refusal;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Replacing the dead (sections 4.2 and 5.2). */
public final class Recruiting {
    private static final int DRAWS_OF_A_NAME = 20;

    /** What a recruit is built on. The factor is in tenths, and already lowered for last month's deaths. */
    public record Offer(int base, int tenths, long deaths) {
        public int points() {
            return (int) Math.min(Pilot.MOST_POINTS, (long) base * tenths / 10);
        }

        public String working() {
            return base + " × " + tenths / 10 + "." + tenths % 10
                    + (deaths == 0 ? "" : ", after " + deaths + " lost last month");
        }
    }

    private Recruiting() {}

    public static Offer offer(Position position) {
        Squadron squadron = position.squadron();
        CampaignRules rules = position.rules();
        int base = squadron.recruitBase() > 0
                ? squadron.recruitBase()
                : squadron.pilots().stream().mapToInt(Pilot::points).min().orElse(rules.wingmanPoints());
        long from = Days.firstOfMonth(position.today(), -1);
        long until = Days.firstOfMonth(position.today(), 0);
        long deaths = squadron.deaths().stream()
                .filter(day -> day >= from && day < until)
                .count();
        int tenths = (int) Math.max(rules.leastRecruitTenths(), rules.recruitTenths(squadron.support()) - deaths);
        return new Offer(base, tenths, deaths);
    }

    /** Fills the first empty seat with the named pilot or, given no name, fills them all. */
    public static Outcome recruit(Position position, @Nullable String name, Supplier<String> pilotNames) {
        if (position.squadron().vacancies() == 0) {
            throw new Refusal(position.squadron().name() + " has all six pilots. A recruit replaces one who has died.");
        }
        Offer offer = offer(position);
        Draft draft = position.draft();
        draft.recruitBase = offer.base();
        for (int seat = 0; seat < Pilot.SEATS; seat++) {
            if (position.squadron().inSeat(seat).isEmpty()) {
                String recruit = name == null ? unusedName(draft, pilotNames) : name;
                draft.enlist(recruit, seat, offer.points());
                draft.events.add(recruit + " joins as " + Pilot.seatName(seat) + " on " + offer.points() + " points ("
                        + offer.working() + ").");
                if (name != null) {
                    break;
                }
            }
        }
        draft.handOutPlanes();
        return draft.done();
    }

    static String unusedName(Draft draft, Supplier<String> names) {
        String name = names.get();
        for (int draw = 1; draft.hasPilot(name); draw++) {
            // A house list can be too short to name six pilots.
            name = draw < DRAWS_OF_A_NAME ? names.get() : "Pilot " + (draw - DRAWS_OF_A_NAME + 1);
        }
        return name;
    }
}
