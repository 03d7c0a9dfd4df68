package barnstormer.chat;

import java.io.IOException;
import java.io.InputStream;

/** A file sent with a command. It is opened only once the caller is known to be allowed. */
public record Upload(String name, long size, Source source) {
    @FunctionalInterface
    public interface Source {
        InputStream open() throws IOException;
    }
}
