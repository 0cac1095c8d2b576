package org.jompe.translator.directive;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jompe.translator.source.Problem;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Snippet;

/**
 * The name at the start of a directive's text.
 *
 * @param parts the directives that it stands for, outermost first; several if it is a shortcut such as {@code parallel masked}
 * @param length how many words it takes up
 */
record DirectiveName(List<DirectiveKind> parts, int length) {
    private static final Set<String> DEVICE_WORDS = Set.of("target", "teams", "distribute");
    private static final Map<String, String> SYNONYMS = Map.of("master", "masked", "loop", "for");
    private static final List<List<DirectiveKind>> SHORTCUTS = List.of(
            List.of(DirectiveKind.PARALLEL, DirectiveKind.MASKED, DirectiveKind.TASKLOOP),
            List.of(DirectiveKind.PARALLEL, DirectiveKind.MASKED),
            List.of(DirectiveKind.MASKED, DirectiveKind.TASKLOOP));
    private static final List<DirectiveKind> WRITTEN = Arrays.stream(DirectiveKind.values())
            .filter(kind -> kind != DirectiveKind.INVOCATION)
            .toList();
    private static final Map<List<String>, List<DirectiveKind>> BY_WORDS = Stream.concat(
                    SHORTCUTS.stream(), WRITTEN.stream().map(List::of))
            .collect(Collectors.toMap(DirectiveName::wordsOf, parts -> parts));
    private static final int MOST_WORDS = 3;

    /** Returns whether a word is the first of some directive's name. */
    static boolean startsOne(String word) {
        return firstWords().anyMatch(word::equals);
    }

    static Optional<DirectiveName> of(List<RawClause> words) {
        List<String> spelled = words.stream()
                .map(word -> word.name().text())
                .map(word -> SYNONYMS.getOrDefault(word, word))
                .toList();
        for (int length = Math.min(MOST_WORDS, spelled.size()); length > 0; length--) {
            List<DirectiveKind> parts = BY_WORDS.get(spelled.subList(0, length));
            if (parts != null) {
                boolean simd = parts.get(parts.size() - 1).isLoop()
                        && spelled.size() > length
                        && spelled.get(length).equals("simd");
                return Optional.of(new DirectiveName(parts, simd ? length + 1 : length));
            }
        }
        return Optional.empty();
    }

    /** Returns the innermost part. */
    DirectiveKind kind() {
        return parts.get(parts.size() - 1);
    }

    /** Returns the part that a clause belongs to: the innermost that takes it, unless it is about the whole team. */
    DirectiveKind ownerOf(RawClause clause) {
        String name = clause.name().text();
        List<DirectiveKind> takers =
                parts.stream().filter(part -> part.clauseNames().contains(name)).toList();
        boolean ofTeam = name.equals("if")
                ? !String.valueOf(clause.argument()).matches("taskloop\\s*:.*")
                : ClauseKind.named(name).filter(ClauseKind::isEnergy).isPresent();
        return takers.isEmpty() ? kind() : takers.get(ofTeam ? 0 : takers.size() - 1);
    }

    /** Returns the error for a text that starts with no directive's name. */
    static Problem unknown(Snippet text) {
        if (text.isEmpty()) {
            return text.problem("the directive has no name", "write one, such as `parallel for`");
        }
        Snippet word = RawClause.split(text).get(0).name();
        String first = word.text();
        if (DEVICE_WORDS.contains(first) || text.text().matches("declare\\s+target.*")) {
            return text.problem(
                    "`" + first + "` is a device construct, and Jompe runs on the host only",
                    "use `parallel for` to run the loop on the processor's cores");
        }
        List<String> longer = WRITTEN.stream()
                .filter(kind -> kind.words().get(0).equals(first))
                .map(kind -> "`" + kind + "`")
                .toList();
        String fix = longer.isEmpty()
                ? Problems.didYouMean(
                        first, firstWords().toList(), "write one such as `parallel for`, `task` or `region`")
                : "write " + String.join(" or ", longer);
        return Missing.named(word).orElse(text.problem("there is no directive `" + first + "`", fix));
    }

    private static List<String> wordsOf(List<DirectiveKind> parts) {
        return parts.stream().flatMap(part -> part.words().stream()).toList();
    }

    private static Stream<String> firstWords() {
        Stream<String> supported = WRITTEN.stream().map(kind -> kind.words().get(0));
        return Stream.concat(
                supported,
                Stream.concat(Stream.of("master"), DEVICE_WORDS.stream().sorted()));
    }
}
