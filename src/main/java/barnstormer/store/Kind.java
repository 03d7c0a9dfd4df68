package barnstormer.store;

import barnstormer.format.Json;
import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A kind of document, and how its immutable value is written. A stored kind's name never changes. */
public record Kind<T>(
        String name,
        int format,
        Function<T, String> encode,
        Function<String, T> decode,
        Function<T, String> nameOf,
        boolean journaled,
        @Nullable Duration lifetime) {

    public static <T> Kind<T> of(String name, Class<T> type) {
        return coded(name, Json::write, json -> Json.read(json, type));
    }

    public static <T> Kind<T> coded(String name, Function<T, String> encode, Function<String, T> decode) {
        return new Kind<>(name, 1, encode, decode, value -> "", true, null);
    }

    /** Gives its documents a name in {@link Heading}s. */
    public Kind<T> namedBy(Function<T, String> naming) {
        return new Kind<>(name, format, encode, decode, naming, journaled, lifetime);
    }

    /** For the state of a conversation: as durable as any other, but neither logged nor touched by undo. */
    public Kind<T> unjournaled() {
        return new Kind<>(name, format, encode, decode, nameOf, false, lifetime);
    }

    /** Unjournaled, and swept away this long after its last change. */
    public Kind<T> keptFor(Duration time) {
        return new Kind<>(name, format, encode, decode, nameOf, false, time);
    }

    /** Throws Malformed if the body is not of this kind */
    public T read(int storedFormat, String body) {
        if (storedFormat != format) {
            throw new StorageFault("A " + name + " was saved by a newer Barnstormer (format " + storedFormat + ").");
        }
        return decode.apply(body);
    }
}
