package barnstormer.store;

import java.util.List;

/** Removes data for good, from the journal too. Only the counters stay, so that no old button can hit a new record. */
public final class Erasure {
    private Erasure() {}

    public static void ofServer(Transaction transaction) {
        Action action = transaction.action();
        deleteRows(action, transaction.server);
        action.leaveNoTrace();
    }

    /** What the member owns or once deleted, and every action by them, about them or on their documents. */
    public static void ofMember(Transaction transaction, long member, String asMentioned) {
        Action action = transaction.action();
        Sql sql = action.sql;
        long server = transaction.server;
        // Documents that this action has just cleared of the member must not get them back through an undo.
        String onCleared =
                "SELECT action FROM changes WHERE server = ?1 AND id IN (SELECT id FROM changes WHERE server = ?1 AND action = ?2)";
        sql.update(
                "UPDATE actions SET undoable = 0 WHERE server = ?1 AND number IN (" + onCleared + ")",
                server,
                action.number());
        sql.update(
                "UPDATE changes SET body = NULL WHERE server = ?1 AND action IN (" + onCleared + ")",
                server,
                action.number());
        sql.update(
                "DELETE FROM ledger WHERE server = ?1 AND account IN (SELECT id FROM documents WHERE server = ?1 AND owner = ?2"
                        + " UNION SELECT id FROM changes WHERE server = ?1 AND owner = ?2 AND id NOT IN (SELECT id FROM documents WHERE server = ?1))",
                server,
                member);
        sql.update(
                "DELETE FROM actions WHERE server = ?1 AND (member = ?2 OR instr(summary, ?3) OR number IN (SELECT action FROM changes"
                        + " WHERE server = ?1 AND (owner = ?2 OR id IN (SELECT id FROM documents WHERE server = ?1 AND owner = ?2))))",
                server,
                member,
                asMentioned);
        sql.update(
                "DELETE FROM changes WHERE server = ?1 AND action NOT IN (SELECT number FROM actions WHERE server = ?1)",
                server);
        action.reshelvedWhere("server = ? AND owner = ?", server, member);
        sql.update("DELETE FROM documents WHERE server = ? AND owner = ?", server, member);
        action.leaveNoTrace();
    }

    static void deleteRows(Action action, long server) {
        action.reshelvedWhere("server = ?", server);
        for (String table : List.of("documents", "actions", "changes", "ledger")) {
            action.sql.update("DELETE FROM " + table + " WHERE server = ?", server);
        }
    }
}
