package barnstormer.feature.roll;

import barnstormer.app.Call;
import barnstormer.app.Panel;
import barnstormer.app.Routes;
import barnstormer.chat.Button;
import barnstormer.chat.Card;
import barnstormer.chat.Message;
import barnstormer.chat.Style;
import barnstormer.rules.Refusal;
import barnstormer.store.Kind;
import barnstormer.store.Stored;
import java.time.Duration;

/** Rolls that are kept from the table until they are revealed: secret ones, and blind ones that only a GM sees. */
final class HiddenRolls {
    /** {@code bodyForAll} is what Reveal shows, which leaves out the figures of an NPC. */
    record Roll(String title, String body, String bodyForAll, Card.Tone tone, boolean blind) {
        Card card(String text) {
            return Card.titled(title).line(text).tone(tone);
        }
    }

    static final Duration KEPT = Duration.ofDays(90);
    static final Kind<Roll> KIND = Kind.of("hidden-roll", Roll.class).keptFor(KEPT);

    private final Panel<Roll> panel = new Panel<>(
            "hidden",
            KIND,
            "That roll has been revealed already, or is too old to open.",
            HiddenRolls::guard,
            this::opened);

    void addRoutes(Routes routes) {
        panel.reads(routes, "open", this::opened);
        panel.writes(routes, "reveal", (call, roll) -> {
            call.documents().delete(roll);
            Card card = roll.value().card(roll.value().bodyForAll());
            return Message.of(card.footer("Revealed"))
                    .inPlace()
                    .then(Message.of(card.footer(
                            roll.value().blind()
                                    ? "Rolled blind, revealed by the GM"
                                    : "Rolled in secret, now revealed")));
        });
    }

    Message keep(Call call, Card result, String bodyForAll, boolean blind) {
        Stored<Roll> roll = call.documents()
                .create(KIND, call.member(), new Roll(result.title(), result.body(), bodyForAll, result.tone(), blind));
        if (!blind) {
            return opened(call, roll);
        }
        return Message.of(Card.titled(result.title())
                        .line(Style.member(call.member()) + " rolled blind. Only a GM can open it."))
                .buttons(Button.of(panel.id(roll, "open"), "Open (GM)"));
    }

    private Message opened(Call call, Stored<Roll> roll) {
        return Message.of(roll.value().card(roll.value().body()))
                .buttons(Button.of(panel.id(roll, "reveal"), "Reveal"))
                .privately();
    }

    private static void guard(Call call, Stored<Roll> roll) {
        if (roll.value().blind()) {
            call.requireGm("open a blind roll");
        } else if (roll.owner() != call.member()) {
            throw new Refusal("Only whoever made a secret roll can see or reveal it.");
        }
    }
}
