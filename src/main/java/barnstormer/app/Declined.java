package barnstormer.app;

import barnstormer.chat.Message;

/** Like a Refusal, it leaves nothing changed, but its answer can offer buttons. */
public abstract class Declined extends RuntimeException {
    private static final long serialVersionUID = 1;

    protected Declined() {
        super(null, null, false, false);
    }

    public abstract Message answer();
}
