package barnstormer.console;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.CompletionMatcherImpl;
import org.jline.reader.impl.DefaultParser;

/** A keyboard with history and completion. */
public final class Terminal implements Keyboard {
    private final LineReader reader;

    /** @param completions gives whole lines that could replace a half-typed one */
    public Terminal(Path historyFile, Function<String, List<String>> completions) {
        reader = LineReaderBuilder.builder()
                .appName("barnstormer")
                .variable(LineReader.HISTORY_FILE, historyFile)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .parser(wholeLineAsOneWord())
                .completionMatcher(new CompletionMatcherImpl() {
                    @Override
                    public List<Candidate> matches(List<Candidate> candidates) {
                        return candidates;
                    }

                    @Override
                    public String getCommonPrefix() {
                        return "";
                    }
                })
                .completer((unused, line, candidates) ->
                        completions.apply(line.line()).forEach(whole -> candidates.add(new Candidate(whole))))
                .build();
    }

    @Override
    public Optional<String> readLine(String prompt) {
        try {
            return Optional.of(reader.readLine(prompt));
        } catch (EndOfFileException | UserInterruptException e) {
            return Optional.empty();
        }
    }

    private static DefaultParser wholeLineAsOneWord() {
        DefaultParser parser = new DefaultParser() {
            @Override
            public boolean isDelimiterChar(CharSequence buffer, int position) {
                return false;
            }
        };
        parser.setQuoteChars(new char[0]);
        parser.setEscapeChars(new char[0]);
        return parser;
    }
}
