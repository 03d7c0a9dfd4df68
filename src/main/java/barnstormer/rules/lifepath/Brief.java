package barnstormer.rules.lifepath;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a path is told before it starts. A draft's career is a goal that can change at any time, so for a player it may
 * steer advice and automatic answers, but not what is asked or rolled.
 *
 * @param terms how many terms automatic answers aim for
 * @param attempt 1, or more if the player started over
 */
public record Brief(
        Purpose purpose,
        @Nullable String career,
        @Nullable Integer terms,
        @Nullable Grade grade,
        @Nullable String name,
        int year,
        Map<String, String> houseRules,
        int attempt) {

    public enum Purpose {
        /** A player answers, with or without help. */
        PLAYER,
        /** A quick character or an NPC, who should be good at the career. */
        QUICK,
        /** One of many from the command line. */
        BULK
    }

    /** How seasoned an NPC is. */
    public enum Grade {
        GREEN,
        REGULAR,
        VETERAN
    }

    public static Brief of(Purpose purpose, int year, Map<String, String> houseRules) {
        return new Brief(purpose, null, null, null, null, year, houseRules, 1);
    }

    public boolean is(String houseRule, String value) {
        return value.equals(houseRules.get(houseRule));
    }

    public Brief withCareer(@Nullable String goal) {
        return new Brief(purpose, goal, terms, grade, name, year, houseRules, attempt);
    }

    public Brief withTerms(@Nullable Integer count) {
        return new Brief(purpose, career, count, grade, name, year, houseRules, attempt);
    }

    public Brief withGrade(Grade seasoning) {
        return new Brief(purpose, career, terms, seasoning, name, year, houseRules, attempt);
    }

    public Brief withName(@Nullable String given) {
        return new Brief(purpose, career, terms, grade, given, year, houseRules, attempt);
    }

    public Brief withAttempt(int number) {
        return new Brief(purpose, career, terms, grade, name, year, houseRules, number);
    }
}
