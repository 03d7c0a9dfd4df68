package barnstormer.store;

import java.time.LocalDate;
import java.util.List;

/** Money, as rows that are only ever added. An account is a document, which must be saved in any action that posts. */
public final class Ledger {
    /** A row, numbered from 1 within its account, with the balance after it. */
    public record Line(long number, LocalDate date, long amount, long balance, String reason) {}

    private static final String LAST = " FROM ledger WHERE server = ? AND account = ? ORDER BY number DESC LIMIT 1";

    private final Transaction transaction;
    private final long server;

    Ledger(Transaction transaction) {
        this.transaction = transaction;
        server = transaction.server;
    }

    public long balance(long account) {
        return transaction.queries.number("SELECT balance" + LAST, server, account);
    }

    public long size(long account) {
        return transaction.queries.number("SELECT number" + LAST, server, account);
    }

    /** The rows numbered from first to last, inclusive, oldest first. */
    public List<Line> lines(long account, long first, long last) {
        return transaction.queries.list(
                "SELECT number, date, amount, balance, reason FROM ledger"
                        + " WHERE server = ? AND account = ? AND number BETWEEN ? AND ? ORDER BY number",
                row -> new Line(
                        row.getLong(1),
                        LocalDate.parse(row.getString(2)),
                        row.getLong(3),
                        row.getLong(4),
                        row.getString(5)),
                server,
                account,
                first,
                last);
    }

    /** Adds a row, and returns the new balance. */
    public long post(long account, LocalDate date, long amount, String reason) {
        Action action = transaction.action();
        long balance = Math.addExact(balance(account), amount);
        action.sql.update(
                "INSERT INTO ledger VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                server,
                account,
                size(account) + 1,
                action.number(),
                date.toString(),
                amount,
                balance,
                reason);
        return balance;
    }

    /** Posts the opposite of each row of an earlier action. */
    void reverse(long earlierAction, String prefix) {
        record Posted(long account, LocalDate date, long amount, String reason) {}
        List<Posted> rows = transaction.queries.list(
                "SELECT account, date, amount, reason FROM ledger INDEXED BY ledger_by_action"
                        + " WHERE server = ? AND action = ? ORDER BY account, number DESC",
                row -> new Posted(row.getLong(1), LocalDate.parse(row.getString(2)), row.getLong(3), row.getString(4)),
                server,
                earlierAction);
        for (Posted row : rows) {
            post(row.account(), row.date(), -row.amount(), prefix + row.reason().replaceFirst("^Undone: ", ""));
        }
    }
}
