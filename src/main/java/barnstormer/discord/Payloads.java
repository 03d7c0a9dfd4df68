package barnstormer.discord;

import barnstormer.chat.Attachment;
import barnstormer.chat.Button;
import barnstormer.chat.Card;
import barnstormer.chat.Control;
import barnstormer.chat.Form;
import barnstormer.chat.Menu;
import barnstormer.chat.Message;
import barnstormer.chat.Suggestion;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import net.dv8tion.jda.api.EmbedBuilder;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.actionrow.ActionRowChildComponent;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.label.Label;
import net.dv8tion.jda.api.components.selections.SelectOption;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textinput.TextInput;
import net.dv8tion.jda.api.components.textinput.TextInputStyle;
import net.dv8tion.jda.api.entities.MessageEmbed;
import net.dv8tion.jda.api.interactions.commands.Command;
import net.dv8tion.jda.api.modals.Modal;
import net.dv8tion.jda.api.utils.FileUpload;
import net.dv8tion.jda.api.utils.messages.MessageRequest;
import org.jspecify.annotations.Nullable;

/** Replies as JDA's objects. */
final class Payloads {
    private Payloads() {}

    /** Sets every part, so that an edit leaves nothing of the message before it and pings nobody afresh. */
    static <R extends MessageRequest<R>> R filled(R request, Message message) {
        List<ActionRow> rows = new ArrayList<>();
        for (List<Control> row : message.rows()) {
            rows.add(ActionRow.of(each(row, Payloads::control)));
        }
        List<String> pinged = each(message.pings(), String::valueOf);
        return request.setContent(String.join(" ", each(pinged, member -> "<@" + member + ">")))
                .setEmbeds(embed(message))
                .setComponents(rows)
                .setFiles(each(message.files(), Payloads::file))
                .setAllowedMentions(List.of())
                .mentionUsers(pinged);
    }

    static Modal modal(Form form) {
        return Modal.create(form.id().text(), form.title())
                .addComponents(form.inputs().stream().map(Payloads::input).toList())
                .build();
    }

    static List<Command.Choice> choices(List<Suggestion> suggestions) {
        return suggestions.stream()
                .map(suggestion -> new Command.Choice(suggestion.label(), suggestion.value()))
                .toList();
    }

    private static MessageEmbed embed(Message message) {
        Card card = message.card().fitted();
        EmbedBuilder embed = new EmbedBuilder()
                .setTitle(orNull(card.title()))
                .setDescription(card.body())
                .setFooter(orNull(card.footer()))
                .setColor(
                        switch (card.tone()) {
                            case PLAIN -> 0x5b7c99;
                            case GOOD -> 0x3f9b5b;
                            case BAD -> 0xb3261e;
                            case REFUSAL -> 0xd9a320;
                        });
        card.fields().forEach(field -> embed.addField(field.name(), field.text(), false));
        for (Attachment file : message.files()) {
            if (file.role() != Attachment.Role.FILE) {
                embed.setImage("attachment://" + file.name());
            }
        }
        return embed.build();
    }

    private static FileUpload file(Attachment file) {
        return FileUpload.fromData(file.content().get(), file.name()).setDescription(orNull(file.altText()));
    }

    private static ActionRowChildComponent control(Control control) {
        if (control instanceof Button button) {
            ButtonStyle style =
                    switch (button.look()) {
                        case PLAIN -> ButtonStyle.SECONDARY;
                        case PRIMARY -> ButtonStyle.PRIMARY;
                        case DANGER -> ButtonStyle.DANGER;
                    };
            return net.dv8tion.jda.api.components.buttons.Button.of(
                            style, button.id().text(), button.label())
                    .withDisabled(!button.enabled());
        }
        Menu menu = (Menu) control;
        return StringSelectMenu.create(menu.id().text())
                .setPlaceholder(orNull(menu.placeholder()))
                .setRequiredRange(menu.least(), menu.most())
                .addOptions(menu.options().stream()
                        .map(option -> SelectOption.of(option.label(), option.value())
                                .withDescription(orNull(option.description()))
                                .withDefault(option.picked()))
                        .toList())
                .build();
    }

    private static Label input(Form.Input input) {
        return Label.of(
                input.label(),
                TextInput.create(input.name(), input.multiline() ? TextInputStyle.PARAGRAPH : TextInputStyle.SHORT)
                        .setRequired(input.required())
                        .setMaxLength(input.longest())
                        .setPlaceholder(orNull(input.hint()))
                        .setValue(orNull(input.text()))
                        .build());
    }

    /** A stream would cost more to set up than these short lists take to walk. */
    private static <T, R> List<R> each(List<T> items, Function<T, R> convert) {
        List<R> converted = new ArrayList<>(items.size());
        for (T item : items) {
            converted.add(convert.apply(item));
        }
        return converted;
    }

    private static @Nullable String orNull(String text) {
        return text.isBlank() ? null : text;
    }
}
