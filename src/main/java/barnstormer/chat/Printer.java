package barnstormer.chat;

import java.util.List;

/** Draws sheets and charts. It is slow, so it is called only for the content of an {@link Attachment}. */
public interface Printer {
    byte[] png(Chart chart);

    /** One picture that reads well on a phone. */
    byte[] png(Dossier dossier);

    byte[] pdf(Dossier dossier);

    /** The chart as a card's picture. */
    default List<Attachment> illustration(Chart chart, String altText) {
        return List.of(new Attachment("chart.png", altText, Attachment.Role.ILLUSTRATION, () -> png(chart)));
    }
}
