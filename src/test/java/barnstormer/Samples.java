package barnstormer;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The files under the test resources. */
public final class Samples {
    public static final String ADA = text("sheets/ada.txt").orElseThrow();

    private Samples() {}

    public static Optional<String> text(String resource) {
        try (InputStream stream = Samples.class.getResourceAsStream("/" + resource)) {
            return Optional.ofNullable(
                    stream == null ? null : new String(stream.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Ada's sheet under another name. */
    public static String adaAs(String name) {
        return ADA.replace("Ada Vance", name);
    }
}
