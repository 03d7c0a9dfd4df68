package barnstormer.store;

/** Who makes a change, through which interaction. */
public record Author(long server, long member, long interaction) {}
