package barnstormer.app;

/** Who may use a command or a control. */
public enum Access {
    ANYONE,
    GM
}
