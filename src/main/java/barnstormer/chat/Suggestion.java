package barnstormer.chat;

import java.util.regex.Pattern;

/** An autocomplete entry. Clients sometimes send the label for the value, so the note can be stripped again. */
public record Suggestion(String value, String note) {
    private static final Pattern NOTE = Pattern.compile(" ?‹[^‹›]*›");

    public static Suggestion of(String value) {
        return new Suggestion(value, "");
    }

    public String label() {
        String label = value + " ‹" + note + "›";
        return note.isEmpty() || label.length() > Limits.OPTION ? value : label;
    }

    public static String withoutNote(String typed) {
        return typed.indexOf('‹') < 0 ? typed : NOTE.matcher(typed).replaceAll("");
    }
}
