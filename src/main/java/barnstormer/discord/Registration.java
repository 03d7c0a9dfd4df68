package barnstormer.discord;

import barnstormer.app.Catalog;
import barnstormer.app.CommandSpec;
import barnstormer.app.OptionSpec;
import java.util.List;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;

/** The catalog as Discord takes it. No command is hidden by permission, since Discord cannot know the GM role. */
final class Registration {
    private Registration() {}

    static List<SlashCommandData> of(Catalog catalog) {
        return catalog.commands().stream().map(Registration::command).toList();
    }

    private static SlashCommandData command(CommandSpec spec) {
        SlashCommandData command =
                Commands.slash(spec.name(), description(spec)).setContexts(InteractionContextType.GUILD);
        for (CommandSpec child : spec.subcommands()) {
            command.addSubcommands(new SubcommandData(child.name(), description(child)).addOptions(options(child)));
        }
        return command.addOptions(options(spec));
    }

    private static String description(CommandSpec spec) {
        return (spec.gmOnly() ? "GM: " : "") + spec.description();
    }

    private static List<OptionData> options(CommandSpec spec) {
        return spec.options().stream().map(Registration::option).toList();
    }

    private static OptionData option(OptionSpec spec) {
        OptionType type =
                switch (spec.type()) {
                    case TEXT, CHOICE, GAME -> OptionType.STRING;
                    case INTEGER -> OptionType.INTEGER;
                    case BOOLEAN -> OptionType.BOOLEAN;
                    case MEMBER -> OptionType.USER;
                    case ROLE -> OptionType.ROLE;
                    case FILE -> OptionType.ATTACHMENT;
                };
        OptionData option = new OptionData(type, spec.name(), spec.description(), spec.required(), spec.suggest());
        spec.choices().forEach(choice -> option.addChoice(choice, choice));
        if (spec.type() == OptionSpec.Type.INTEGER) {
            option.setRequiredRange(spec.least(), spec.most());
        }
        return spec.type() == OptionSpec.Type.TEXT ? option.setMaxLength(spec.most()) : option;
    }
}
