package barnstormer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;

class EnvironmentTest {
    @Test
    void aPastedTokenIsTrimmedAndNeverShown() {
        Environment environment = new Environment(Map.of("DISCORD_TOKEN", " \"abc.def\"\r\n"));
        assertThat(environment.connection().token()).isEqualTo("abc.def");
        assertThat(environment + " " + environment.connection()).doesNotContain("abc");
    }

    @Test
    void oneAddressWithoutTheOtherIsRefused() {
        Environment environment =
                new Environment(Map.of("DISCORD_TOKEN", "a", "DISCORD_API_URL", "http://127.0.0.1:1"));
        assertThatThrownBy(environment::connection).hasMessageContaining("Set both");
    }

    @Test
    void shardsAreGivenAsRangesWithinTheCount() {
        assertThat(new Environment(Map.of(
                                "DISCORD_TOKEN", "a", "BARNSTORMER_SHARDS", "8", "BARNSTORMER_SHARD_IDS", "0-2, 7"))
                        .connection()
                        .shardIds())
                .containsExactly(0, 1, 2, 7);
        assertThatThrownBy(
                        new Environment(Map.of(
                                "DISCORD_TOKEN", "a", "BARNSTORMER_SHARDS", "2", "BARNSTORMER_SHARD_IDS", "2"))
                                ::connection)
                .hasMessageContaining("from 0 to 1");
    }
}
