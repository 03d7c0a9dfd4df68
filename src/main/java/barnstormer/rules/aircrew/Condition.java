package barnstormer.rules.aircrew;

/** Lasting and temporary damage, which count together until the temporary part is cleared. */
public record Condition(Track lasting, Track temporary) {
    public static final int MOST_WOUNDS = 999;
    public static final Condition UNHURT = new Condition(Track.CLEAR, Track.CLEAR);

    /** Short of being out of action, the state follows from the wounds. */
    public record Track(State state, int wounds) {
        public static final Track CLEAR = new Track(State.OK, 0);

        public Track {
            state = state.isOutOfAction() ? state : wounds > 0 ? State.WOUNDED : State.OK;
        }

        /** Every result but OK is one more wound, and the state never improves. */
        Track struck(State result) {
            return result == State.OK ? this : new Track(state.orWorse(result), Math.min(MOST_WOUNDS, wounds + 1));
        }

        /** With the last wound goes any incapacity, but not death. */
        Track less(int healed) {
            boolean cured = healed > 0 && healed >= wounds && state != State.DEAD;
            return cured ? CLEAR : new Track(state, Math.max(0, wounds - healed));
        }

        Track roused() {
            return state == State.INCAPACITATED ? new Track(State.OK, wounds) : this;
        }
    }

    public State state() {
        return lasting.state.orWorse(temporary.state);
    }

    /** Each is -1 to every test. */
    public int wounds() {
        return lasting.wounds + temporary.wounds;
    }

    public Condition struck(State result, boolean forNow) {
        return forNow
                ? new Condition(lasting, temporary.struck(result))
                : new Condition(lasting.struck(result), temporary);
    }

    public Condition withoutTemporary() {
        return new Condition(lasting, Track.CLEAR);
    }

    /** Temporary wounds go first. */
    public Condition less(int healed) {
        return new Condition(lasting.less(Math.max(0, healed - temporary.wounds)), temporary.less(healed));
    }

    public Condition roused() {
        return new Condition(lasting.roused(), temporary.roused());
    }
}
