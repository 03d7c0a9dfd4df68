package barnstormer.chat;

import java.util.Arrays;
import java.util.List;

/** What a button, menu or form sends back: a route and its arguments. It can be forged, so it proves nothing. */
public record ControlId(String route, List<String> arguments) {
    public static ControlId of(String route, Object... arguments) {
        String[] texts = new String[arguments.length];
        Arrays.setAll(texts, i -> arguments[i].toString());
        return new ControlId(route, List.of(texts));
    }

    public static ControlId parse(String text) {
        List<String> parts = Arrays.stream(text.split("\\|", -1))
                .map(part -> part.replace("%7C", "|").replace("%25", "%"))
                .toList();
        return new ControlId(parts.get(0), parts.subList(1, parts.size()));
    }

    public String text() {
        StringBuilder text = new StringBuilder(route);
        arguments.forEach(
                argument -> text.append('|').append(argument.replace("%", "%25").replace("|", "%7C")));
        return text.toString();
    }

    public boolean fits() {
        return text().length() <= Limits.CONTROL_ID;
    }
}
