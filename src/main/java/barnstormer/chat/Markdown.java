package barnstormer.chat;

/** Styled text as Discord's markdown, in which everything that is not a style stays literal. */
public final class Markdown {
    /** An ellipsis, and the closing marks of every style at once. */
    private static final int ROOM_TO_CLOSE = 12;

    /** Plain text is copied in runs, short enough that a cut loses little. */
    private static final int LONGEST_RUN = 16;

    private final String styled;
    private final StringBuilder out;
    private final StringBuilder open = new StringBuilder();

    private Markdown(String styled) {
        this.styled = styled;
        out = new StringBuilder(styled.length() + 16);
    }

    public static String of(String styled) {
        return new Markdown(styled).upTo(Integer.MAX_VALUE);
    }

    /** Cut with an ellipsis if it is over the limit, never inside an escape, a mention or a surrogate pair. */
    static String within(String styled, int limit) {
        String whole = of(styled);
        return whole.length() <= limit ? whole : new Markdown(styled).upTo(limit - ROOM_TO_CLOSE);
    }

    private String upTo(int limit) {
        int i = 0;
        while (i < styled.length()) {
            int lengthBefore = out.length();
            int start = i;
            i = append(i);
            if (out.length() > limit && !(Style.isMark(styled.charAt(start)) && Style.mentionEnd(styled, start) < 0)) {
                out.setLength(lengthBefore);
                out.append('…');
                break;
            }
        }
        while (!open.isEmpty()) {
            toggle(open.charAt(open.length() - 1));
        }
        return out.toString();
    }

    /** Appends whatever starts here, and returns where the next thing starts. */
    private int append(int i) {
        int run = i;
        while (run < styled.length() && run - i < LONGEST_RUN && isPlain(styled.charAt(run))) {
            run++;
        }
        if (run > i) {
            out.append(styled, i, run);
            return run;
        }
        int c = styled.codePointAt(i);
        int mentionEnd = Style.mentionEnd(styled, i);
        if (mentionEnd > 0) {
            out.append(c == Style.ROLE ? "<@&" : "<@")
                    .append(styled, i + 1, mentionEnd)
                    .append('>');
            return mentionEnd + 1;
        }
        if (Style.isMark(styled.charAt(i))) {
            toggle(styled.charAt(i));
        } else if (isVerbatim()) {
            out.appendCodePoint(c == '`' ? '\'' : c);
        } else if (c == '@' && (styled.startsWith("everyone", i + 1) || styled.startsWith("here", i + 1))) {
            out.append('@').append((char) 0x200b);
        } else {
            out.append(needsEscape(c, i) ? "\\" : "").appendCodePoint(c);
        }
        return i + Character.charCount(c);
    }

    private static boolean isPlain(char c) {
        return c == ' ' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
    }

    private void toggle(char mark) {
        int at = open.indexOf(String.valueOf(mark));
        if (at < 0 && isVerbatim()) {
            return;
        }
        if (at < 0) {
            open.append(mark);
        } else {
            open.deleteCharAt(at);
        }
        out.append(
                switch (mark) {
                    case Style.BOLD -> "**";
                    case Style.ITALIC -> "*";
                    case Style.STRIKE -> "~~";
                    case Style.CODE -> "`";
                    case Style.BLOCK -> at < 0 ? "```\n" : "\n```";
                    default -> "";
                });
    }

    private boolean isVerbatim() {
        char innermost = open.isEmpty() ? ' ' : open.charAt(open.length() - 1);
        return innermost == Style.CODE || innermost == Style.BLOCK;
    }

    private boolean needsEscape(int c, int i) {
        char next = i + 1 < styled.length() ? styled.charAt(i + 1) : '\n';
        return switch (c) {
            case '\\', '*', '_', '~', '`', '|', '[', ']' -> true;
            case '<' -> next != ' ' && next != '=' && !Character.isDigit(next);
            case ':' -> styled.startsWith("//", i + 1);
            case '#', '>' -> startsLine(i, false);
            case '-' -> (next == ' ' || next == '#') && startsLine(i, false);
            case '.' -> next == ' ' && startsLine(i, true);
            default -> false;
        };
    }

    private boolean startsLine(int i, boolean afterDigits) {
        int before = i - 1;
        while (before >= 0
                && (styled.charAt(before) == ' ' || (afterDigits && Character.isDigit(styled.charAt(before))))) {
            before--;
        }
        return before < 0 || styled.charAt(before) == '\n';
    }
}
