package barnstormer.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Consistent copies of a database that may be in use. */
public final class Backups {
    public static final int DAILY_KEPT = 14;

    private Backups() {}

    /** Writes a checked copy under a temporary name, then renames it. An existing file is never replaced. */
    public static void copy(Path home, Path target) {
        Path source = home.resolve(Database.FILE);
        if (!Files.isRegularFile(source)) {
            throw new StorageFault("There is no database in " + home + ". Set BARNSTORMER_HOME to the bot's folder.");
        }
        if (Files.exists(target)) {
            throw new StorageFault(target + " exists already. Give the backup a new name.");
        }
        Path partial = target.toAbsolutePath().resolveSibling(target.getFileName() + ".partial");
        try {
            Files.createDirectories(partial.getParent());
            try {
                Files.deleteIfExists(partial);
                writeChecked(source, partial);
                Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            throw new StorageFault("Cannot write the backup " + target + ".", e);
        }
    }

    /** Makes today's backup unless there is one, and only then drops the oldest. */
    static void daily(Path home, LocalDate today) {
        Path target = home.resolve("backups").resolve("daily-" + today + ".db");
        if (!Files.exists(target)) {
            copy(home, target);
        }
        try (Stream<Path> files = Files.list(home.resolve("backups"))) {
            List<Path> tooOld = files.filter(
                            file -> file.getFileName().toString().matches("daily-[-\\d]+\\.db"))
                    .sorted(Comparator.reverseOrder())
                    .skip(DAILY_KEPT)
                    .toList();
            for (Path file : tooOld) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new StorageFault("Cannot remove old backups in " + home + ".", e);
        }
    }

    static void beforeMigration(Path home, int format) {
        Path folder = home.resolve("backups");
        Path target = folder.resolve("before-format-" + format + ".db");
        for (int attempt = 2; Files.exists(target); attempt++) {
            target = folder.resolve("before-format-" + format + "-" + attempt + ".db");
        }
        copy(home, target);
    }

    private static void writeChecked(Path source, Path copy) throws IOException {
        try (Sql sql = new Sql(source)) {
            sql.update("VACUUM INTO ?", copy.toString());
        }
        try (Sql sql = new Sql(copy)) {
            if (!sql.list("PRAGMA integrity_check", row -> row.getString(1)).equals(List.of("ok"))) {
                throw new StorageFault("The backup failed its integrity check, so the database may be damaged.");
            }
        }
        try (FileChannel written = FileChannel.open(copy, StandardOpenOption.WRITE)) {
            written.force(true);
        }
    }
}
