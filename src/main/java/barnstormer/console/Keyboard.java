package barnstormer.console;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;

/** Where the console's lines come from. */
@FunctionalInterface
public interface Keyboard {
    /** The next line, or nothing at the end of input. */
    Optional<String> readLine(String prompt);

    static Keyboard piped(BufferedReader lines) {
        return prompt -> {
            try {
                return Optional.ofNullable(lines.readLine());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }
}
