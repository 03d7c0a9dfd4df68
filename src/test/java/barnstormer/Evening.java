package barnstormer;

import barnstormer.rules.dice.Dice;
import java.util.List;

/** The script in evening.txt, with different players, names and inputs each time. */
final class Evening {
    private Evening() {}

    static String number(int evening, Dice dice) {
        List<String> careers = Table.WIRING.games().named("crimson").creation().careers();
        return Samples.text("evening.txt")
                .orElseThrow()
                .replace("{a}", "a" + evening)
                .replace("{b}", "b" + evening)
                .replace("{n}", "n" + evening)
                .replace("{nn}", Integer.toString(10 + dice.roll(40)))
                .replace("{career}", dice.oneOf(careers))
                .replace(
                        "{skill}",
                        dice.oneOf(List.of(
                                "pilot",
                                "Pistol MS",
                                "first aid",
                                "Stealth",
                                "Gunnery / Bombs",
                                "IE",
                                "Language French")));
    }
}
