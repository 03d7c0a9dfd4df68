package barnstormer.rules.crimson.career;

/** Something in a character's past that opens or closes careers. */
public enum Credential {
    DEGREE("an undergraduate degree"),
    PHD("a Ph.D."),
    LAW_SCHOOL("Law School"),
    MEDICAL_SCHOOL("Medical School"),
    MILITARY_SERVICE("a term of military service"),
    COMMISSION("a commission"),
    CRIMINAL_RECORD("criminal record"),
    PRISON_RECORD("prison record");

    private final String words;

    Credential(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}
