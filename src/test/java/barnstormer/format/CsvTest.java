package barnstormer.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CsvTest {
    @Test
    void formulasBecomeTextAndNumbersStayNumbers() {
        assertThat(Csv.write(List.of(List.of(-5, "=A1", "+1", "-1", "@x", " =A1", "a,b")))
                        .replace("\"", ""))
                .isEqualTo("\uFEFF-5,'=A1,'+1,'-1,'@x,' =A1,a,b\r\n");
    }
}
