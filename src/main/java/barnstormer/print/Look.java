package barnstormer.print;

import barnstormer.chat.Dossier;
import java.util.Locale;

/** The colours and type of a theme. */
record Look(Dossier.Theme theme, Inks inks, Face display, Type body) {
    static Look of(Dossier.Theme theme) {
        return switch (theme) {
            case DECO -> new Look(theme, Inks.DECO, Face.SERIF, new Type(Face.TYPEWRITER, 9, Inks.DECO.ink(), -0.35));
            case IMPERIAL -> new Look(theme, Inks.IMPERIAL, Face.BOLD, new Type(Face.SANS, 9.5, Inks.IMPERIAL.ink()));
            case SERVICE ->
                new Look(theme, Inks.SERVICE, Face.SERIF, new Type(Face.TYPEWRITER, 9, Inks.SERVICE.ink(), -0.35));
        };
    }

    /** For the small printed words of the form, in {@link #capitals}. */
    Type label() {
        return new Type(Face.BOLD, 6.8, inks.faint(), 0.4);
    }

    Type strong(double size) {
        return new Type(display, size, inks.accent());
    }

    static String capitals(String text) {
        return text.toUpperCase(Locale.ROOT);
    }

    Drawing heading(String title, double width) {
        Drawing heading = new Drawing(width, 19);
        Type type = new Type(Face.BOLD, 9, inks.paper(), 1.2);
        String words = capitals(title);
        double end = Math.min(width - 12, type.width(words) + 16);
        switch (theme) {
            case DECO -> {
                heading.fill(Drawing.polygon(0, 0, end + 7, 0, end, 15, 0, 15), inks.band());
                for (int i = 0; i < 3; i++) {
                    double y = 2 + i * 4.5;
                    double from = end + 9.5 - i * 2.1;
                    double to = Math.max(from, width - i * 9);
                    heading.fill(
                            Drawing.polygon(from, y, to, y, to - 1, y + 2, from - 1, y + 2),
                            i == 0 ? inks.accent() : inks.trim());
                }
            }
            case IMPERIAL -> {
                heading.fill(Drawing.polygon(0, 0, end, 0, end + 12, 15, 0, 15), inks.band());
                heading.box(0, 14, width, 1.4, inks.accent());
            }
            case SERVICE -> heading.box(0, 0, width, 15, inks.band());
        }
        heading.left(words, type, 7, 10.8, end - 12);
        return heading;
    }
}
