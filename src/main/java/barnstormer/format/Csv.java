package barnstormer.format;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;

/** Tables as CSV that is safe to open in a spreadsheet. */
public final class Csv {
    /** Without it, Excel reads UTF-8 as a local code page. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** A spreadsheet set to split on semicolons or tabs starts a new cell after one. */
    private static final Pattern FORMULA = Pattern.compile("(^|[;\\t\\r\\n])(?=[\\s\"]*[=+\\-@＝＋－＠])");

    private Csv() {}

    /** Numbers stay numbers. Any other cell is text, with an apostrophe before what would be read as a formula. */
    public static String write(List<? extends List<?>> rows) {
        List<List<Object>> safe =
                rows.stream().map(row -> row.stream().map(Csv::cell).toList()).toList();
        try {
            return BYTE_ORDER_MARK
                    + new CsvMapper()
                            .writer(CsvSchema.emptySchema().withLineSeparator("\r\n"))
                            .writeValueAsString(safe);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Object cell(Object value) {
        return value instanceof Number
                ? value
                : FORMULA.matcher(value.toString()).replaceAll("$1'");
    }
}
