package barnstormer.chat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkdownTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            2*3*4; 2\\*3\\*4
            '# big'; \\# big
            - item; \\- item
            1. item; 1\\. item
            [a](https://x.y); \\[a\\](https\\://x.y)
            <@1> ||s||; \\<@1> \\|\\|s\\|\\|
            ends\\; ends\\\\
            2d6 >= 8, -2 at #3; 2d6 >= 8, -2 at #3
            """)
    void textStaysText(String text, String markdown) {
        assertThat(Markdown.of(text)).isEqualTo(markdown);
    }

    @Test
    void nothingBreaksOutOfAStyleOrPingsEveryone() {
        assertThat(Markdown.of(Style.code("a`*b") + Style.bold("x*") + Style.member(7)))
                .isEqualTo("`a'*b`**x\\***<@7>");
        assertThat(Markdown.of("@everyone")).doesNotContain("@everyone");
    }

    @Test
    void aCutClosesItsStylesAndSplitsNoCharacter() {
        assertThat(Markdown.within(Style.bold("🛩".repeat(50)), 41)).isEqualTo("**" + "🛩".repeat(13) + "…**");
    }

    @Test
    void aLongFieldRunsOnAndAnOversizeCardIsCut() {
        Card roomy = Card.titled("T").field("Gear", Collections.nCopies(100, "a line of about thirty letters"));
        assertThat(roomy.fits()).isTrue();
        assertThat(roomy.fitted().fields())
                .hasSize(4)
                .allMatch(field -> field.text().length() <= Limits.FIELD);

        Card huge = roomy.line("*".repeat(5000));
        Card fitted = huge.fitted();
        assertThat(huge.fits()).isFalse();
        assertThat(1
                        + fitted.body().length()
                        + fitted.fields().stream()
                                .mapToInt(field ->
                                        field.name().length() + field.text().length())
                                .sum())
                .isBetween(5900, Limits.CARD);
    }
}
