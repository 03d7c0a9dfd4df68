package barnstormer.format;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.UncheckedIOException;

/** Records as JSON text. */
public final class Json {
    private Json() {}

    /** Throws {@link Malformed} if the text is not such a record */
    public static <T> T read(String json, Class<T> type) {
        try {
            return StrictRecords.MAPPER.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new Malformed(e);
        }
    }

    public static String write(Object value) {
        try {
            return StrictRecords.MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
