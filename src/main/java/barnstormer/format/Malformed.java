package barnstormer.format;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.Collectors;

/** Text that does not have the expected shape. The message is one line that says where and why. */
public final class Malformed extends RuntimeException {
    private static final long serialVersionUID = 1;

    Malformed(IOException cause) {
        super(place(cause) + reason(cause), cause);
    }

    private static String place(IOException fault) {
        if (fault instanceof JsonMappingException mapping && !mapping.getPath().isEmpty()) {
            return mapping.getPath().stream()
                            .map(step ->
                                    step.getFieldName() == null ? "item " + (step.getIndex() + 1) : step.getFieldName())
                            .collect(Collectors.joining(" > "))
                    + ": ";
        }
        if (fault instanceof JsonProcessingException json
                && json.getLocation() != null
                && json.getLocation().getLineNr() > 0) {
            return "line " + json.getLocation().getLineNr() + ": ";
        }
        return "";
    }

    private static String reason(IOException fault) {
        if (fault instanceof UnrecognizedPropertyException unknown) {
            return "no such field; the fields are "
                    + unknown.getKnownPropertyIds().stream()
                            .map(String::valueOf)
                            .sorted()
                            .collect(Collectors.joining(", "));
        }
        if (fault instanceof ValueInstantiationException && fault.getCause() != null) {
            return String.valueOf(fault.getCause().getMessage());
        }
        if (fault instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            return "expected " + described(mismatch.getTargetType());
        }
        String message = fault instanceof JsonProcessingException json ? json.getOriginalMessage() : fault.getMessage();
        return String.valueOf(message)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith(" "))
                .collect(Collectors.joining(", "))
                .replaceAll(" \\((start marker at|for \\w+ starting at|from) .*", "")
                .replaceAll(", from `.*`|: enable `.*", "");
    }

    private static String described(Class<?> type) {
        if (type.isEnum()) {
            return "one of "
                    + Arrays.stream(type.getEnumConstants())
                            .map(constant -> ((Enum<?>) constant).name())
                            .collect(Collectors.joining(", "));
        }
        if (type == boolean.class || type == Boolean.class) {
            return "true or false";
        }
        if (type.isPrimitive() || Number.class.isAssignableFrom(type)) {
            return "a whole number";
        }
        return type == String.class ? "text" : Collection.class.isAssignableFrom(type) ? "a list" : "named fields";
    }
}
