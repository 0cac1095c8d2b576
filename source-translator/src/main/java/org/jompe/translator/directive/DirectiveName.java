package org.jompe.translator.directive;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jompe.translator.source.Problem;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Snippet;

/**
 * The name at the start of a directive's text.
 *
 * @param length how many words it takes up
 */
record DirectiveName(DirectiveKind kind, int length) {
    private static final Set<String> DEVICE_WORDS = Set.of("target", "teams", "distribute");
    private static final Set<String> UNSUPPORTED_WORDS = Set.of("loop", "scan", "scope", "depobj", "tile", "unroll");
    private static final List<DirectiveKind> LONGEST_FIRST = Arrays.stream(DirectiveKind.values())
            .filter(kind -> kind != DirectiveKind.INVOCATION)
            .sorted(Comparator.comparing(kind -> -kind.words().size()))
            .toList();

    /** Returns whether a word is the first of some directive's name. */
    static boolean startsOne(String word) {
        return firstWords().anyMatch(word::equals);
    }

    static Optional<DirectiveName> of(List<RawClause> words) {
        List<String> spelled = words.stream()
                .map(word -> word.name().text())
                .map(word -> word.equals("master") ? "masked" : word)
                .toList();
        for (DirectiveKind kind : LONGEST_FIRST) {
            int length = kind.words().size();
            if (spelled.size() >= length && spelled.subList(0, length).equals(kind.words())) {
                boolean simd = kind.isLoop()
                        && spelled.size() > length
                        && spelled.get(length).equals("simd");
                return Optional.of(new DirectiveName(kind, simd ? length + 1 : length));
            }
        }
        return Optional.empty();
    }

    /** Returns the error for a text that starts with no directive's name. */
    static Problem unknown(Snippet text) {
        if (text.isEmpty()) {
            return text.problem("the directive has no name", "write one, such as `parallel for`");
        }
        String first = RawClause.split(text).get(0).name().text();
        if (DEVICE_WORDS.contains(first) || text.text().matches("declare\\s+target.*")) {
            return text.problem(
                    "`" + first + "` is a device construct, and Jompe runs on the host only",
                    "use `parallel for` to run the loop on the processor's cores");
        }
        if (UNSUPPORTED_WORDS.contains(first)) {
            return text.problem(
                    "Jompe does not have OpenMP's `" + first + "`", "use `for`, `parallel for` or `taskloop`");
        }
        List<String> longer = LONGEST_FIRST.stream()
                .filter(kind -> kind.words().get(0).equals(first))
                .map(kind -> "`" + kind + "`")
                .toList();
        String fix = longer.isEmpty()
                ? Problems.didYouMean(
                        first, firstWords().toList(), "write one such as `parallel for`, `task` or `region`")
                : "write " + String.join(" or ", longer);
        return text.problem("there is no directive `" + first + "`", fix);
    }

    private static Stream<String> firstWords() {
        Stream<String> supported =
                LONGEST_FIRST.stream().map(kind -> kind.words().get(0));
        return Stream.concat(
                supported,
                Stream.concat(Stream.of("master"), DEVICE_WORDS.stream().sorted()));
    }
}
