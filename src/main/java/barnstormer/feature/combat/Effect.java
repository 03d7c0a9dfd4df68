package barnstormer.feature.combat;

/**
 * Something named that ends as the anchor's turn begins in its last round or, failing that, as that round ends.
 *
 * @param on the character whom it is on, or 0 for the whole fight
 */
record Effect(String name, long on, int lastRound, long anchor) {}
