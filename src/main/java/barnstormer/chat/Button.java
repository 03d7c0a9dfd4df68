package barnstormer.chat;

public record Button(ControlId id, String label, Look look, boolean enabled) implements Control {
    public enum Look {
        PLAIN,
        PRIMARY,
        DANGER
    }

    public Button {
        Limits.require(id.fits(), "a control id is too long");
        Limits.require(!label.isBlank(), "a button has no label");
        label = Limits.label(label, Limits.BUTTON_LABEL);
    }

    public static Button of(ControlId id, String label) {
        return new Button(id, label, Look.PLAIN, true);
    }

    public Button primary() {
        return new Button(id, label, Look.PRIMARY, enabled);
    }

    public Button danger() {
        return new Button(id, label, Look.DANGER, enabled);
    }

    public Button enabledIf(boolean allowed) {
        return new Button(id, label, look, allowed);
    }
}
