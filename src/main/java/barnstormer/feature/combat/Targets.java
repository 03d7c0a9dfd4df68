package barnstormer.feature.combat;

import barnstormer.app.Call;
import barnstormer.app.game.Characters;
import barnstormer.chat.Suggestion;
import barnstormer.rules.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds who is meant by the target option. */
final class Targets {
    static final int MOST_AT_ONCE = 20;

    private final Characters characters;

    Targets(Characters characters) {
        this.characters = characters;
    }

    /** The parts of a list with commas. */
    static List<String> split(String typed) {
        return Arrays.stream(typed.split("[,;]"))
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .toList();
    }

    Fighter<?> one(Call call, String typed) {
        return Fighter.of(characters.visible(call, typed));
    }

    /** One name, which may hold a comma, or a list of them. */
    List<Fighter<?>> several(Call call, String typed) {
        List<String> names = split(typed);
        try {
            return List.of(one(call, typed));
        } catch (Refusal notOneName) {
            if (names.size() < 2) {
                throw notOneName;
            }
        }
        if (names.size() > MOST_AT_ONCE) {
            throw new Refusal("Name at most " + MOST_AT_ONCE + " at once.");
        }
        List<Fighter<?>> found = new ArrayList<>();
        for (String name : names) {
            Fighter<?> fighter = one(call, name);
            if (found.stream().noneMatch(earlier -> earlier.id() == fighter.id())) {
                found.add(fighter);
            }
        }
        return found;
    }

    List<Suggestion> suggest(Call call, String typed) {
        return characters.suggestVisible(call, typed);
    }
}
