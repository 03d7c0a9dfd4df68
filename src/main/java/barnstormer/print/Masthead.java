package barnstormer.print;

import barnstormer.chat.Dossier;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** The top of a sheet: the theme's picture, the name and the particulars. */
final class Masthead {
    private static final double BANNER = 124;
    private static final double HORIZON = 70;
    private static final double FACT_ROW = 31;
    private static final int FACTS_IN_A_ROW = 5;
    private static final int MOST_FACTS = 20;
    private static final Color SUNBEAM = new Color(0xb5332b);
    private static final Color DEEP_SPACE = new Color(0x2a3038);
    private static final Color CLOUD = new Color(0x56708d);

    private final Drawing drawing;
    private final Look look;
    private final Inks inks;
    private final double width;

    private Masthead(Look look, double width, double height) {
        this.look = look;
        this.width = width;
        inks = look.inks();
        drawing = new Drawing(width, height);
    }

    static Drawing of(Dossier dossier, Look look, double width) {
        List<Dossier.Fact> facts = dossier.facts().stream().limit(MOST_FACTS).toList();
        int rows = (facts.size() + FACTS_IN_A_ROW - 1) / FACTS_IN_A_ROW;
        Masthead masthead = new Masthead(look, width, BANNER + 13 + rows * FACT_ROW);
        masthead.banner(dossier);
        for (int row = 0; row < rows; row++) {
            masthead.facts(
                    facts.subList(facts.size() * row / rows, facts.size() * (row + 1) / rows),
                    BANNER + 4 + row * FACT_ROW);
        }
        return masthead.drawing;
    }

    /** The top of each later page. */
    static Drawing slim(Dossier dossier, Look look, double width) {
        Drawing slim = new Drawing(width, 44);
        slim.box(0, 0, width, 30, look.inks().band());
        slim.box(0, 30, width, 2, look.inks().trim());
        Type name = look.strong(15).in(look.inks().paper());
        slim.left(dossier.name(), name, 10, 20.5, width * 0.62);
        slim.right(Look.capitals(dossier.heading()), look.label().in(look.inks().paper()), width - 10, 18, width * 0.3);
        return slim;
    }

    private void banner(Dossier dossier) {
        drawing.box(0, 0, width, BANNER, inks.band());
        switch (look.theme()) {
            case DECO -> sunset();
            case IMPERIAL -> starfield();
            case SERVICE -> patrol();
        }
        Color trim = look.theme() == Dossier.Theme.SERVICE ? inks.paper() : inks.trim();
        Type type = new Type(Face.BOLD, 9, trim, 2.4);
        String heading = Look.capitals(dossier.heading());
        double half = Math.min(width - 110, type.width(heading)) / 2;
        name(dossier.name());
        drawing.centre(heading, type, width / 2, 116.5, width - 110);
        for (int side = -1; side <= 1; side += 2) {
            double near = width / 2 + side * (half + 12);
            drawing.fill(Drawing.diamond(near, 113.2, 2.8), trim);
            drawing.line(near + side * 7, 113.2, width / 2 + side * (width / 2 - 14), 113.2, 0.7, trim);
        }
    }

    /** A name that will not shrink onto one line takes two. */
    private void name(String name) {
        double room = width - 28;
        Type large = new Type(look.display(), 28, inks.paper(), 0.4);
        if (large.fitting(name, room).width(name) <= room) {
            drawing.centre(name, large, width / 2, 99, room);
            return;
        }
        Type small = new Type(look.display(), 14, inks.paper());
        List<String> lines = small.wrap(name, room);
        drawing.centre(lines.get(0), small, width / 2, lines.size() == 1 ? 95 : 87, room);
        drawing.centre(String.join(" ", lines.subList(1, lines.size())), small, width / 2, 103, room);
    }

    private void sunset() {
        double middle = width / 2;
        drawing.box(0, 0, width, HORIZON, inks.accent());
        inSky(Emblems.put(beams(), middle, HORIZON, 1, 0), SUNBEAM);
        skyline();
        double shipX = width * 0.185;
        drawing.fill(Emblems.put(Emblems.airship(), shipX, 25, 0.95, -4), inks.paper());
        for (int rib = -1; rib <= 1; rib++) {
            double reach = rib == 0 ? 38 : 29;
            drawing.line(
                    shipX - reach,
                    25 + rib * 4.2 + reach * 0.07,
                    shipX + reach,
                    25 + rib * 4.2 - reach * 0.07,
                    0.5,
                    inks.accent());
        }
        flight(width * 0.82, 24, 62);
        drawing.fill(Emblems.put(Emblems.wings(), middle, 31, 1, 0), inks.trim());
        drawing.fill(Drawing.disc(middle, 31, 19.5), inks.band());
        drawing.stroke(Drawing.disc(middle, 31, 16.5), 1.5, inks.trim());
        drawing.fill(Emblems.put(Emblems.star(5, 13, 5), middle, 31, 1, 0), inks.paper());
    }

    /** Towers with lit windows, tallest at the sides. */
    private void skyline() {
        SplittableRandom city = new SplittableRandom(1937);
        int count = (int) (width / 15);
        double pitch = width / count;
        for (int i = 0; i < count; i++) {
            double x = (i + 0.5) * pitch;
            double height = (11 + 33 * Math.pow(Math.abs(2 * x / width - 1), 4))
                    * (i % 2 == 0 ? city.nextDouble(0.9, 1.15) : city.nextDouble(0.5, 0.75));
            inSky(Emblems.put(Emblems.tower(pitch - 1, height, height > 22), x, HORIZON, 1, 0), inks.band());
            for (double y = HORIZON - height * 0.72 + 5; y < HORIZON; y += 4) {
                for (int window = -1; window <= 1; window++) {
                    if (city.nextInt(5) < 2) {
                        drawing.box(x + window * 3.4 - 0.6, y, 1.2, 2, inks.trim());
                    }
                }
            }
        }
    }

    private Shape beams() {
        Area beams = new Area();
        Shape beam = Drawing.polygon(0, 0, width, -width * 0.05, width, width * 0.05);
        for (int degrees = 6; degrees < 180; degrees += 12) {
            beams.add(new Area(Emblems.put(beam, 0, 0, 1, -degrees)));
        }
        return beams;
    }

    private void starfield() {
        SplittableRandom stars = new SplittableRandom(1105);
        for (int i = 0; i < 90; i++) {
            drawing.fill(
                    Drawing.disc(
                            stars.nextDouble(4, width - 4),
                            stars.nextDouble(4, HORIZON - 6),
                            stars.nextDouble(0.25, 0.8)),
                    inks.rule());
        }
        inSky(Drawing.disc(width * 0.13, 96, 71.2), inks.rule());
        inSky(Drawing.disc(width * 0.13 - 1, 97, 71), DEEP_SPACE);
        drawing.fill(Drawing.disc(width * 0.86, 26, 9), inks.rule());
        drawing.fill(Drawing.disc(width * 0.86 - 2, 27, 8.4), DEEP_SPACE);
        drawing.fill(Emblems.put(Emblems.star(16, 27, 14), width / 2, 34, 1, 0), inks.trim());
        drawing.stroke(Drawing.disc(width / 2, 34, 11.5), 1.8, inks.band());
        drawing.box(0, HORIZON - 1, width, 2, inks.trim());
    }

    private void patrol() {
        double middle = width / 2;
        SplittableRandom clouds = new SplittableRandom(1940);
        for (double x = 0; x < width; x += 17) {
            inSky(
                    Drawing.disc(
                            x, HORIZON, clouds.nextDouble(10, 16) + 20 * Math.pow(Math.abs(x - middle) / middle, 2)),
                    CLOUD);
        }
        flight(width * 0.17, 24, 62);
        flight(width * 0.85, 24, 62);
        drawing.fill(Emblems.put(Emblems.wings(), middle, 31, 1, 0), inks.paper());
        drawing.fill(Drawing.disc(middle, 31, 21), Inks.DECO.trim());
        drawing.fill(Drawing.disc(middle, 31, 19), inks.accent());
        drawing.fill(Drawing.disc(middle, 31, 12), inks.paper());
        drawing.fill(Drawing.disc(middle, 31, 6), inks.trim());
    }

    private void flight(double x, double y, double heading) {
        Shape fighter = Emblems.fighter();
        drawing.fill(Emblems.put(fighter, x + 10, y - 4, 1, heading), inks.paper());
        drawing.fill(Emblems.put(fighter, x - 24, y - 8, 0.62, heading), inks.paper());
        drawing.fill(Emblems.put(fighter, x - 12, y + 17, 0.62, heading), inks.paper());
    }

    private void inSky(Shape shape, Color color) {
        Area seen = new Area(shape);
        seen.intersect(
                new Area(new Rectangle2D.Double(0, 0, width, color.equals(inks.band()) ? HORIZON + 1 : HORIZON)));
        drawing.fill(seen, color);
    }

    /** Each particular has a share of the row by its length. */
    private void facts(List<Dossier.Fact> facts, double top) {
        Type value = new Type(look.body().face(), 11.5, inks.ink(), look.body().tracking());
        double[] needs = facts.stream()
                .mapToDouble(fact -> 22
                        + Math.min(
                                200,
                                Math.max(value.width(fact.value()), look.label().width(Look.capitals(fact.label())))))
                .toArray();
        double scale = (width + 8) / Arrays.stream(needs).sum();
        double x = 0;
        for (int i = 0; i < needs.length; i++) {
            double room = needs[i] * scale - 8;
            drawing.left(Look.capitals(facts.get(i).label()), look.label(), x, top + 10, room);
            drawing.left(facts.get(i).value(), value, x, top + 23.5, room);
            drawing.box(x, top + 27.5, room, 0.7, inks.faint());
            x += room + 8;
        }
    }
}
