package barnstormer.feature.campaign;

import barnstormer.app.Access;
import barnstormer.app.Call;
import barnstormer.app.Input;
import barnstormer.app.Route;
import barnstormer.app.Routes;
import barnstormer.chat.Button;
import barnstormer.chat.Card;
import barnstormer.chat.ControlId;
import barnstormer.chat.Limits;
import barnstormer.chat.Menu;
import barnstormer.chat.Message;
import barnstormer.chat.Page;
import barnstormer.rules.Refusal;
import barnstormer.rules.squadron.Battle;
import barnstormer.rules.squadron.Days;
import barnstormer.rules.squadron.Money;
import barnstormer.store.Heading;
import barnstormer.store.Stored;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The battles that have been paid, newest first. */
final class History {
    /** Leaves room for what markdown must escape. */
    static final int LONGEST_TITLE = Limits.TITLE / 2;

    private static final String PAGE = "campaign.history";
    private static final String PICK = "campaign.fought";
    private static final String REPORT = "campaign.report";
    private static final int PAGE_SIZE = 8;
    private static final int LONGEST_LINE = 150;
    private static final long EVERY_SQUADRON = 0;

    private History() {}

    static void addRoutes(Routes routes) {
        routes.command(
                "campaign history",
                Route.reads(call -> page(
                        call,
                        call.input().text("squadron").isPresent()
                                        || Squadrons.own(call).size() == 1
                                ? Squadrons.viewed(call).id()
                                : EVERY_SQUADRON,
                        0)));
        routes.control(
                PAGE,
                Access.ANYONE,
                Route.reads(call -> page(
                                call, call.input().longArgument(0), call.input().intArgument(1))
                        .inPlace()));
        routes.control(
                PICK,
                Access.ANYONE,
                Route.reads(
                        call -> report(paid(call, Input.wholeNumber(call.input().pick())), 0)));
        routes.control(
                REPORT,
                Access.ANYONE,
                Route.reads(call -> report(
                                paid(call, call.input().longArgument(0)),
                                call.input().intArgument(1))
                        .inPlace()));
    }

    static Card heading(Battle battle) {
        return Card.titled(Limits.label(battle.title(), LONGEST_TITLE))
                .line(Days.written(battle.day()) + " · " + battle.ground())
                .line(battle.terms().isEmpty() ? "" : "Terms: " + battle.terms())
                .line(battle.victory().isEmpty() ? "" : "Victory: " + battle.victory());
    }

    /** "Red Skulls: Win". */
    static String outcome(Battle.Side side) {
        return side.name() + (side.result() == null ? "" : ": " + side.result().word());
    }

    static String takings(Battle battle) {
        return battle.sides().stream()
                .map(side -> (battle.sides().size() == 1 ? "" : side.name() + " ")
                        + (side.result() == null ? "" : side.result().word().toLowerCase(Locale.ROOT)) + " "
                        + Money.change(side.takings()))
                .collect(Collectors.joining(", "));
    }

    /** One side a page. */
    private static Message report(Stored<Battle> stored, int number) {
        Battle battle = stored.value();
        Page page = new Page(number, 1, battle.sides().size());
        Battle.Side side = battle.sides().get(page.number());
        return Message.of(heading(battle).field(outcome(side), side.report()).footer(page.caption()))
                .buttons(page.buttons(other -> ControlId.of(REPORT, stored.id(), other)));
    }

    private static Stored<Battle> paid(Call call, long id) {
        return call.documents()
                .get(Battles.KIND, id)
                .filter(battle -> battle.value().paid())
                .orElseThrow(() -> new Refusal("That payday has been undone."));
    }

    private static Message page(Call call, long squadron, int number) {
        String mark = squadron == EVERY_SQUADRON ? "|" : "|" + squadron + "|";
        List<Heading> fought = call.documents().headings(Battles.KIND).stream()
                .filter(heading -> heading.name().contains(mark))
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.reverse(fought);
        Page page = new Page(number, PAGE_SIZE, fought.size());
        Card card = Card.titled(
                        squadron == EVERY_SQUADRON
                                ? "All battles"
                                : "Battles of "
                                        + Squadrons.get(call, squadron).value().name())
                .line(fought.isEmpty() ? "None yet. /campaign payday records one." : "")
                .footer(page.caption());
        List<Menu.Option> options = new ArrayList<>();
        for (Heading heading : page.of(fought)) {
            Battle battle = paid(call, heading.id()).value();
            String date = Days.written(battle.day());
            card = card.field(
                    date + " · " + Limits.label(battle.title(), Limits.OPTION),
                    Limits.label(takings(battle), LONGEST_LINE));
            options.add(Menu.Option.of(heading.id(), date + " · " + battle.title(), takings(battle)));
        }
        List<Button> buttons = new ArrayList<>(page.buttons(other -> ControlId.of(PAGE, squadron, other)));
        if (squadron != EVERY_SQUADRON) {
            buttons.add(Button.of(ControlId.of(PAGE, EVERY_SQUADRON, 0), "All squadrons"));
        }
        Message message = Message.of(card);
        return (options.isEmpty()
                        ? message
                        : message.menu(Menu.pickOne(ControlId.of(PICK), "See a battle's slip", options)))
                .buttons(buttons);
    }
}
