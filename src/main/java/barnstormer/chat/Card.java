package barnstormer.chat;

import java.util.ArrayList;
import java.util.List;

/** What a message shows. Its text may hold {@link Style}s, and is otherwise literal. Blank lines and fields drop out. */
public record Card(String title, String body, List<Field> fields, String footer, Tone tone) {
    /** Too little for a heading and a few words. */
    private static final int LEAST_USEFUL_ROOM = 40;

    public record Field(String name, String text) {}

    public enum Tone {
        PLAIN,
        GOOD,
        BAD,
        REFUSAL
    }

    public static Card titled(String title) {
        return new Card(title, "", List.of(), "", Tone.PLAIN);
    }

    public static Card saying(String body) {
        return titled("").line(body);
    }

    public Card title(String newTitle) {
        return new Card(newTitle, body, fields, footer, tone);
    }

    public Card line(String line) {
        return line.isBlank()
                ? this
                : new Card(title, body.isEmpty() ? line : body + "\n" + line, fields, footer, tone);
    }

    public Card lines(List<String> lines) {
        return line(String.join("\n", lines));
    }

    /** Text after an empty line. */
    public Card paragraph(String text) {
        return line(body.isEmpty() ? text : "\n" + text);
    }

    public Card field(String name, String text) {
        if (text.isBlank()) {
            return this;
        }
        List<Field> more = new ArrayList<>(fields);
        more.add(new Field(name, text));
        return new Card(title, body, List.copyOf(more), footer, tone);
    }

    public Card field(String name, List<String> lines) {
        return field(name, String.join("\n", lines));
    }

    public Card footer(String newFooter) {
        return new Card(title, body, fields, newFooter, tone);
    }

    public Card tone(Tone newTone) {
        return new Card(title, body, fields, footer, newTone);
    }

    /** The card in markdown and within Discord's limits. A long field runs on into more; what cannot fit is cut. */
    public Card fitted() {
        String fittedTitle = Markdown.within(title, Limits.TITLE);
        String fittedFooter = Limits.label(footer, Limits.TITLE * 2);
        String fittedBody = Markdown.within(body, Limits.BODY);
        int room = Limits.CARD - fittedTitle.length() - fittedFooter.length() - fittedBody.length();
        List<Field> fittedFields = new ArrayList<>();
        for (Field field : fields) {
            String name = Markdown.within(field.name(), Limits.TITLE);
            for (String part : parts(field.text())) {
                room -= name.length();
                if (room < LEAST_USEFUL_ROOM || fittedFields.size() == Limits.FIELDS) {
                    break;
                }
                String text = Markdown.within(part, Math.min(Limits.FIELD, room));
                fittedFields.add(new Field(name, text));
                room -= text.length();
                name = "…";
            }
        }
        return new Card(fittedTitle, fittedBody, fittedFields, fittedFooter, tone);
    }

    /** Whether Discord can show all of it. */
    public boolean fits() {
        Card fitted = fitted();
        String shown = String.join("\n", fitted.fields.stream().map(Field::text).toList());
        String whole = String.join(
                "\n",
                fields.stream()
                        .flatMap(field -> parts(field.text()).stream())
                        .map(Markdown::of)
                        .toList());
        return fitted.title.equals(Markdown.of(title))
                && fitted.body.equals(Markdown.of(body))
                && fitted.footer.equals(Style.plain(footer))
                && shown.equals(whole);
    }

    private static List<String> parts(String text) {
        if (text.length() < Limits.FIELD / 4) {
            return List.of(text);
        }
        List<String> parts = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        int length = 0;
        for (String line : text.lines().toList()) {
            int more = Markdown.of(line).length() + 1;
            if (length + more > Limits.FIELD && !lines.isEmpty()) {
                parts.add(String.join("\n", lines));
                lines.clear();
                length = 0;
            }
            lines.add(line);
            length += more;
        }
        parts.add(String.join("\n", lines));
        parts.removeIf(String::isBlank);
        return parts;
    }
}
