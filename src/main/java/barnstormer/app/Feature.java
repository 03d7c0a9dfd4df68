package barnstormer.app;

import barnstormer.store.Kind;
import java.util.List;

/** A group of commands and controls. */
public interface Feature {
    void addRoutes(Routes routes);

    /** The kinds of document that it stores, so that an imported server can be checked. */
    default List<Kind<?>> kinds() {
        return List.of();
    }

    /** Removes a member from documents that others own. What the member owns is erased afterwards. */
    default void forget(Call call, long member) {}
}
