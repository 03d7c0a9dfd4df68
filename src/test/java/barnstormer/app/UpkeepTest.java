package barnstormer.app;

import static org.assertj.core.api.Assertions.assertThat;

import barnstormer.Samples;
import barnstormer.Table;
import barnstormer.console.Members;
import barnstormer.store.Backups;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class UpkeepTest {
    @RegisterExtension
    final Table table = new Table();

    private final Upkeep upkeep = new Upkeep(table.database(), Runnable::run);

    @BeforeEach
    void annPlaysAda() {
        table.ann.imports(Samples.ADA);
    }

    private void roundsAfter(int days) {
        table.pass(Duration.ofDays(days));
        upkeep.doRounds();
    }

    @Test
    void aServerIsPurgedThirtyDaysAfterItRemovesTheBot() {
        table.bob.onServer(2).imports(Samples.ADA);
        upkeep.reconcile(server -> true, server -> server == 2);
        roundsAfter(29);
        upkeep.reconcile(server -> true, server -> server == 2);
        table.ann.type("/roll PA").says();
        roundsAfter(1);
        table.ann.type("/roll PA").refuses();
        table.bob.onServer(2).type("/roll PA").says();
    }

    @Test
    void addingTheBotAgainKeepsEverything() {
        upkeep.removedFrom(Members.SERVER);
        roundsAfter(20);
        upkeep.presentIn(Members.SERVER);
        roundsAfter(20);
        upkeep.removedFrom(Members.SERVER);
        roundsAfter(20);
        table.ann.type("/roll PA").says();
    }

    @Test
    void nothingIsPurgedThatDiscordHasNotJustConfirmed() {
        upkeep.removedFrom(Members.SERVER);
        table.pass(Duration.ofDays(40));
        Upkeep afterRestart = new Upkeep(table.database(), Runnable::run);
        afterRestart.reconcile(server -> false, server -> false);
        afterRestart.doRounds();
        table.ann.type("/roll PA").says();
    }

    @Test
    void oldUndoDataAndSecretRollsGoButTheLogAndDraftsStay() {
        table.play("ann: /character edit XP 1\nann: /roll PA secret:true\nbob: /gen start");
        roundsAfter(60);
        table.ann.type("/character edit XP 2");
        roundsAfter(31);
        table.ann.type("/undo").says().contains("XP: 2");
        table.ann.type("/undo action:2").refuses().contains("no longer");
        table.ann.type("/log").says().contains("XP: 1");
        table.ann.click("Reveal").refuses().contains("too old");
        table.bob.type("/gen resume").says();
    }

    @Test
    void thereIsOneBackupADayAndOnlyTheLatestAreKept() {
        for (int day = 0; day < Backups.DAILY_KEPT + 2; day++) {
            roundsAfter(1);
            roundsAfter(0);
        }
        assertThat(table.home().resolve("backups").toFile().list())
                .hasSize(Backups.DAILY_KEPT)
                .contains("daily-2030-01-17.db")
                .doesNotContain("daily-2030-01-03.db");
    }

    @Test
    void aFailedBackupHoldsBackThePurgeUntilItWorks() throws IOException {
        Path inTheWay = Files.createFile(table.home().resolve("backups"));
        upkeep.removedFrom(Members.SERVER);
        roundsAfter(31);
        table.ann.type("/roll PA").says();
        Files.delete(inTheWay);
        roundsAfter(0);
        table.ann.type("/roll PA").refuses();
    }
}
