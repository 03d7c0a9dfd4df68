package barnstormer;

import static barnstormer.discord.LoopbackDiscord.subcommand;
import static org.assertj.core.api.Assertions.assertThat;

import barnstormer.discord.LoopbackDiscord;
import barnstormer.store.Database;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** kill -9 under write load. -Dkills=100 makes it the long run. */
class KillIT {
    private static final int PLAYERS = 3;
    private static final int IN_FLIGHT = 20;
    private static final Pattern TOTAL = Pattern.compile("\\*\\*XP (\\d+)\\*\\*");

    @TempDir
    Path home;

    @Test
    void everyAcknowledgedChangeIsThereAndNoneIsHalfApplied() throws IOException, InterruptedException, SQLException {
        Random random = new Random(9);
        for (int kill = 0; kill < Integer.getInteger("kills", 3); kill++) {
            int acknowledged = awardUntilKilled(kill == 0, 1 + random.nextInt(150));
            try (Connection database =
                    DriverManager.getConnection("jdbc:sqlite:file:" + home.resolve(Database.FILE) + "?mode=ro")) {
                assertThat(one(database, "PRAGMA integrity_check")).isEqualTo("ok");
                String awards = one(database, "SELECT count(*) FROM actions WHERE topic = 'xp'");
                assertThat(
                                one(
                                        database,
                                        "SELECT group_concat(body ->> '$.sheet.xp', '') FROM documents WHERE kind = 'character'"))
                        .isEqualTo(awards.repeat(PLAYERS));
                assertThat(Integer.parseInt(awards)).isGreaterThanOrEqualTo(acknowledged);
            }
        }
    }

    /** Returns the highest total that the bot announced. */
    private int awardUntilKilled(boolean first, int answers) throws IOException, InterruptedException {
        try (LoopbackDiscord discord = new LoopbackDiscord()) {
            Process bot = new Launcher(home).startOn(discord);
            int highest = 0;
            try {
                for (int player = 1; first && player <= PLAYERS; player++) {
                    discord.speakAs(player);
                    discord.submit("character.pasted", "sheet", Samples.ADA);
                    discord.next();
                }
                for (int sent = 0; sent < answers + IN_FLIGHT; sent++) {
                    discord.command(
                            discord.newId(), "xp", subcommand("award", "{\"type\":4,\"name\":\"points\",\"value\":1}"));
                    highest = sent < IN_FLIGHT ? 0 : Math.max(highest, total(discord.next()));
                }
            } finally {
                bot.destroyForcibly().waitFor();
            }
            return Math.max(
                    highest,
                    discord.calls.stream().mapToInt(KillIT::total).max().orElse(0));
        }
    }

    /** 0 for a deferral. */
    private static int total(LoopbackDiscord.Call call) {
        Matcher total = TOTAL.matcher(call.body());
        assertThat(call.body()).containsAnyOf("**XP ", "\"type\":5");
        return total.find() ? Integer.parseInt(total.group(1)) : 0;
    }

    private static String one(Connection database, String query) throws SQLException {
        try (Statement statement = database.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            assertThat(row.next()).isTrue();
            return row.getString(1);
        }
    }
}
