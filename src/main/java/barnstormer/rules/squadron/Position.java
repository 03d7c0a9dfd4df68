package barnstormer.rules.squadron;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A squadron with its treasury on one day: all that a rule needs. */
public record Position(CampaignRules rules, Squadron squadron, long treasury, long today) {
    /** Whether it has neither been paid nor seen the calendar move. */
    public boolean isNew() {
        return !squadron.paid() && today <= squadron.founded();
    }

    public boolean settingUp() {
        return isNew() && squadron.tally().missions() == 0;
    }

    /** The ranking of section 2. */
    public long score() {
        return rules.scoreForXp() * squadron.points() + treasury + squadron.staked() + squadron.bookValue();
    }

    public int minutesLeft() {
        int used = squadron.workWeek() == squadron.weekOf(today) ? squadron.minutesUsed() : 0;
        return Math.max(0, rules.weeklyMinutes(squadron.support()) - used);
    }

    public long nextWeek() {
        return squadron.founded() + 7 * (squadron.weekOf(today) + 1);
    }

    /** Why a pilot cannot fly the next mission, if there is a reason. */
    public Optional<String> hindrance(Pilot pilot) {
        if (pilot.grounded()) {
            return Optional.of("misses this mission");
        }
        if (squadron.briefing().sick().contains(pilot.id())) {
            return Optional.of("sick");
        }
        Optional<Plane> plane = squadron.plane(pilot.plane());
        if (plane.isEmpty()) {
            return Optional.of("no plane");
        }
        return plane.get().readyOn(today) ? Optional.empty() : Optional.of("plane not ready");
    }

    public List<Pilot> available() {
        return squadron.pilots().stream()
                .filter(pilot -> hindrance(pilot).isEmpty())
                .toList();
    }

    /** Those available who were not left out before the battle. */
    public List<Pilot> lineUp() {
        return available().stream()
                .filter(pilot -> !squadron.briefing().benched().contains(pilot.id()))
                .toList();
    }

    /** A warning for each pilot who flies without a partner who could (section 2). */
    public List<String> splitPairs(List<Pilot> flying) {
        List<String> warnings = new ArrayList<>();
        for (Pilot pilot : flying) {
            squadron.inSeat(pilot.partnerSeat())
                    .filter(partner -> hindrance(partner).isEmpty() && !flying.contains(partner))
                    .ifPresent(partner -> warnings.add("Split pair: " + pilot.name() + " flies without "
                            + partner.name() + ", who is available."));
        }
        return warnings;
    }

    Draft draft() {
        return new Draft(this);
    }
}
