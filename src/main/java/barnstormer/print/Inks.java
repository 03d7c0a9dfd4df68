package barnstormer.print;

import java.awt.Color;

/**
 * The colours of a theme.
 *
 * @param tint a shade of the paper, for boxes and stripes
 * @param faint for small labels
 * @param band the ground of the masthead and headings
 * @param trim for ornaments on the band
 */
record Inks(Color paper, Color tint, Color rule, Color faint, Color ink, Color accent, Color band, Color trim) {
    static final Inks DECO = of(0xf6ecd4, 0xebdcb8, 0xc9b68c, 0x6f5f48, 0x241d18, 0x9e1b24, 0x1d2530, 0xd2a54a);
    static final Inks IMPERIAL = of(0xf5f6f7, 0xe2e6ea, 0xb4bcc5, 0x56606b, 0x14171b, 0xc8201e, 0x101215, 0xe8412f);
    static final Inks SERVICE = of(0xeee8d5, 0xdcdfd6, 0xa9b1b0, 0x505c68, 0x1c2129, 0x1f3f77, 0x435c78, 0xb3282d);

    private static Inks of(int paper, int tint, int rule, int faint, int ink, int accent, int band, int trim) {
        return new Inks(
                new Color(paper),
                new Color(tint),
                new Color(rule),
                new Color(faint),
                new Color(ink),
                new Color(accent),
                new Color(band),
                new Color(trim));
    }
}
