package barnstormer.chat;

import java.util.List;
import java.util.function.IntFunction;

/** One page of a long list. A number out of range becomes the nearest page, since lists change under old buttons. */
public record Page(int number, int size, long total) {
    public Page {
        number = Math.max(0, Math.min(number, last(size, total)));
    }

    public int offset() {
        return number * size;
    }

    public <T> List<T> of(List<T> items) {
        return items.subList(offset(), Math.min(items.size(), offset() + size));
    }

    /** "Page 2 of 5", or nothing for a single page. */
    public String caption() {
        return total <= size ? "" : "Page " + (number + 1) + " of " + (last(size, total) + 1);
    }

    /** Previous and Next, where there is such a page. */
    public List<Button> buttons(IntFunction<ControlId> idOfPage) {
        return total <= size
                ? List.of()
                : List.of(
                        Button.of(idOfPage.apply(number - 1), "Previous").enabledIf(number > 0),
                        Button.of(idOfPage.apply(number + 1), "Next").enabledIf(number < last(size, total)));
    }

    private static int last(int size, long total) {
        return (int) (Math.max(0, total - 1) / size);
    }
}
