package barnstormer.rules.squadron;

import barnstormer.rules.Refusal;
import java.util.List;
import java.util.function.Supplier;

/** A squadron's founding, its name, and who runs it. */
public final class Charter {
    private static final int MOST_PARTNERS = 25;

    private Charter() {}

    /** Section 1. */
    public static Outcome found(CampaignRules rules, String name, long today, Supplier<String> pilotNames) {
        Squadron empty = new Squadron(
                name,
                List.of(),
                today,
                new Tally(0, 0, 0),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                Support.AVERAGE,
                null,
                null,
                0,
                0,
                0,
                Briefing.NONE,
                0,
                false,
                0,
                0);
        Draft draft = new Position(rules, empty, 0, today).draft();
        draft.post(rules.treasury(), "Opening treasury");
        draft.post(-rules.monthlyBill(draft.support), "Opening support crew");
        for (int seat = 0; seat < Pilot.SEATS; seat++) {
            draft.enlist(
                    Recruiting.unusedName(draft, pilotNames),
                    seat,
                    seat % 2 == 0 ? rules.leaderPoints() : rules.wingmanPoints());
        }
        return draft.done();
    }

    public static Outcome rename(Position position, String name) {
        Draft draft = position.draft();
        draft.name = name;
        return draft.done(position.squadron().name() + " is now called " + name + ".");
    }

    /** Lets a member run the squadron, or stops them. */
    public static Outcome share(Position position, long member, boolean runs) {
        Draft draft = position.draft();
        draft.partners.removeIf(partner -> partner == member);
        if (runs) {
            if (draft.partners.size() >= MOST_PARTNERS) {
                throw new Refusal("A squadron is shared with at most " + MOST_PARTNERS + " members. Remove one first.");
            }
            draft.partners.add(member);
        }
        return draft.done();
    }
}
