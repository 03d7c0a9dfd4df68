package barnstormer.app;

import barnstormer.chat.Reply;

/** Reads its input, loads, calls a rule, saves and returns a card. A Refusal leaves nothing changed. */
@FunctionalInterface
public interface Handler {
    Reply handle(Call call);
}
