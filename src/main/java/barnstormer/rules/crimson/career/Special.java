package barnstormer.rules.crimson.career;

/** The named rules that a career's data can switch on. Each has its sentence for the career's card, or none. */
public enum Special {
    ONCE_ONLY("It lasts one term, and cannot be taken again."),
    ROTC("ROTC or NROTC can be joined, for a commission and a term of duty to follow."),
    HIGHER_DEGREE("It gives a master's in the specialty, and a second term in the same one gives a Ph.D."),
    ACADEMY("It includes basic training and a commission. The next term must be served as an officer."),
    CAPTURE("Risk: each term, fail an MP save and be captured, with a term in prison to follow."),
    MISHAP("Risk: each term, on a d10, 9 is a wound that forces a quiet term and 10 is capture and prison."),
    PRISON("It is never chosen. Most careers stay closed afterwards until a Luck test with IP is passed."),
    HARDENS("A second term adds 1 to Grace under Fire."),
    ELITE("Each elite term after the first adds 1 to Grace under Fire."),
    /** Closed to a wounded mercenary. Every military track is. */
    COMBAT(""),
    /** Earns the d6 of Grace under Fire, where a house rule says so. */
    UNDER_FIRE(""),
    TAKES_EX_CONVICTS("It is open straight from prison.");

    private final String sentence;

    Special(String sentence) {
        this.sentence = sentence;
    }

    String sentence() {
        return sentence;
    }
}
