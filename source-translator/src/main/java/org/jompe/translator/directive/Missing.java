package org.jompe.translator.directive;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jompe.translator.source.Problem;
import org.jompe.translator.source.Snippet;

/** The words of OpenMP that Jompe lacks, each with a way round, so that nobody looks for a misspelling. */
final class Missing {
    private static final String TASK_REDUCTION =
            "use `taskloop` with `reduction`, or update the variable in an `atomic`";
    private static final String PREFIX_SUM = "store each iteration's term, and call `Arrays.parallelPrefix`";
    private static final String NO_EFFECT = "remove it; the results stay the same";
    private static final Map<String, String> WAYS_ROUND = Map.ofEntries(
            Map.entry("task_reduction", TASK_REDUCTION),
            Map.entry("in_reduction", TASK_REDUCTION),
            Map.entry("task", TASK_REDUCTION),
            Map.entry("scan", PREFIX_SUM),
            Map.entry("inscan", PREFIX_SUM),
            Map.entry("linear", "compute the variable from the loop's, in a local of the body"),
            Map.entry(
                    "conditional",
                    "keep the iteration's number with `reduction(max:...)`, and compute the value from it"),
            Map.entry("scope", "declare the variables in a block, and end it with a `barrier`"),
            Map.entry("bind", "write `for` to divide the loop among the team, or nothing to keep it serial"),
            Map.entry("depobj", "name the items in `depend` itself"),
            Map.entry("iterator", "name each item, or one object that stands for them all"),
            Map.entry("detach", "wait for the event in the task itself"),
            Map.entry("strict", NO_EFFECT),
            Map.entry("allocate", NO_EFFECT),
            Map.entry("tile", NO_EFFECT),
            Map.entry("unroll", NO_EFFECT));
    private static final Map<ClauseKind, Pattern> MODIFIERS = Map.of(
            ClauseKind.REDUCTION, Pattern.compile("(inscan|task)\\s*,"),
            ClauseKind.LASTPRIVATE, Pattern.compile("(conditional)\\s*:"),
            ClauseKind.GRAINSIZE, Pattern.compile("(strict)\\s*:"),
            ClauseKind.NUM_TASKS, Pattern.compile("(strict)\\s*:"),
            ClauseKind.DEPEND, Pattern.compile("(iterator|depobj)\\b"));

    private Missing() {}

    /** Returns the error for the name of a directive, a clause or a modifier, if it is such a word. */
    static Optional<Problem> named(Snippet word) {
        return Optional.ofNullable(WAYS_ROUND.get(word.text()))
                .map(wayRound -> word.problem("Jompe does not have OpenMP's `" + word + "` here", wayRound));
    }

    /** Throws if what stands between a clause's parentheses starts with such a word. */
    static void refuseModifier(ClauseKind kind, Snippet argument) {
        Pattern modifiers = MODIFIERS.get(kind);
        Matcher modifier = modifiers == null ? null : modifiers.matcher(argument.text());
        if (modifier != null && modifier.lookingAt()) {
            throw named(argument.part(0, modifier.end(1))).orElseThrow();
        }
    }

    static Problem doacross(Snippet text) {
        return text.problem("Jompe has no doacross loops", "use tasks with `depend`, or a plain `ordered`");
    }
}
