package barnstormer.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldsTest {
    record Plane(
            String name,
            int price,
            boolean armed,
            List<String> rockets,
            Map<String, Integer> hits,
            @Nullable Integer tuned) {
        public boolean isCheap() {
            return price < 100;
        }
    }

    private static Plane read(String yaml) {
        return Fields.fromYaml(new ByteArrayInputStream(yaml.getBytes(UTF_8))).as(Plane.class);
    }

    @Test
    void onlyNullablesCollectionsAndFlagsMayBeLeftOut() {
        Plane plane = read("\ufeffname: No\r\nprice: 5\r\n");
        assertThat(plane).isEqualTo(new Plane("No", 5, false, List.of(), Map.of(), null));
        assertThat(Json.read(Json.write(plane), Plane.class)).isEqualTo(plane);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{name: A}|price is missing",
                "{price: 1}|name is missing",
                "{name: A, price: 1, price: 2}|Duplicate field 'price'",
                "{name: A, price: 1.5}|price: expected a whole number",
                "{name: A, price: 1, cost: 2}|cost: no such field",
                "{name: &a A, price: 1, rockets: [*a]}|aliases are not supported",
                "{name: A, price: 1, rockets: [null]}|rockets",
                "[1]|expected named fields"
            })
    void nothingIsSilentlyDefaulted(String yaml, String message) {
        assertThatThrownBy(() -> read(yaml)).isInstanceOf(Malformed.class).hasMessageContaining(message);
    }
}
