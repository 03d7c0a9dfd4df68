package barnstormer.rules.crimson.combat;

import java.util.Locale;

/** The steps by which a location fails (6.6). */
public enum Impairment {
    NORMAL,
    IMPAIRED,
    USELESS;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    Impairment worse() {
        return this == NORMAL ? IMPAIRED : USELESS;
    }
}
