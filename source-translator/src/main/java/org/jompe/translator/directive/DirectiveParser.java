package org.jompe.translator.directive;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problem;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Snippet;

/** Reads a directive's name, and decides which clauses it may have. */
final class DirectiveParser {
    private static final Set<String> DEVICE_WORDS = Set.of("target", "teams", "distribute");
    private static final Set<String> UNSUPPORTED_WORDS = Set.of(
            "parallel",
            "for",
            "sections",
            "section",
            "single",
            "task",
            "taskloop",
            "taskwait",
            "taskgroup",
            "taskyield",
            "barrier",
            "critical",
            "atomic",
            "ordered",
            "master",
            "masked",
            "flush",
            "cancel",
            "cancellation",
            "threadprivate",
            "declare",
            "simd");

    private DirectiveParser() {}

    /** Returns whether a word is the first of some directive's name. */
    static boolean startsName(String word) {
        return firstWords().anyMatch(word::equals);
    }

    /** Parses the text after a sentinel, and returns nothing if it has errors, which are reported. */
    static Optional<Directive> parse(Snippet text, Problems problems) {
        List<RawClause> words = RawClause.split(text);
        return problems.attempt(() -> kindOf(words, text))
                .flatMap(kind ->
                        build(kind, text.place(), words.subList(nameOf(kind).size(), words.size()), problems));
    }

    /** Parses the clauses of a directive, and returns nothing if they have errors, which are reported. */
    static Optional<Directive> build(DirectiveKind kind, Place place, List<RawClause> rawClauses, Problems problems) {
        List<Clause> clauses = new ArrayList<>();
        Set<ClauseKind> seen = EnumSet.noneOf(ClauseKind.class);
        for (RawClause raw : rawClauses) {
            Optional<ClauseKind> clauseKind = problems.attempt(() -> clauseKindOf(raw, kind, seen));
            clauseKind
                    .flatMap(known -> problems.attempt(() -> ClauseParser.parse(known, raw)))
                    .ifPresent(clauses::add);
            if (clauseKind.isEmpty() && raw.argument() == null) {
                break; // The rest is probably prose, and one error says so.
            }
        }
        return clauses.size() == rawClauses.size()
                ? Optional.of(new Directive(kind, place, clauses))
                : Optional.empty();
    }

    /** Returns the error for a directive that OpenMP has and Jompe has not. */
    static Problem unsupported(Place place, String name) {
        return new Problem(place, "`" + name + "` is not supported", "the directives are `region` and `parallel for`");
    }

    private static DirectiveKind kindOf(List<RawClause> words, Snippet text) {
        if (words.isEmpty()) {
            throw text.problem("the directive has no name", "write one, such as `parallel for`");
        }
        List<String> spelled = words.stream().map(word -> word.name().text()).toList();
        for (DirectiveKind kind : DirectiveKind.values()) {
            List<String> name = nameOf(kind);
            if (spelled.size() >= name.size() && spelled.subList(0, name.size()).equals(name)) {
                for (RawClause word : words.subList(0, name.size())) {
                    if (word.argument() != null) {
                        throw word.name()
                                .problem("`" + kind + "` takes no parentheses", "put them after a clause's name");
                    }
                }
                return kind;
            }
        }
        String first = spelled.get(0);
        if (DEVICE_WORDS.contains(first)) {
            throw text.problem(
                    "`" + first + "` is a device construct, and Jompe runs on the host only",
                    "use `parallel for` to run the loop on the processor's cores");
        }
        if (UNSUPPORTED_WORDS.contains(first)) {
            throw unsupported(text.place(), first);
        }
        throw text.problem(
                "there is no directive `" + first + "`",
                Problems.didYouMean(first, firstWords().toList(), "the directives are `region` and `parallel for`"));
    }

    private static ClauseKind clauseKindOf(RawClause raw, DirectiveKind directive, Set<ClauseKind> seen) {
        String name = raw.name().text();
        List<String> allowed = directive.clauseNames();
        String listing = allowed.stream().collect(Collectors.joining(", ", "`" + directive + "` takes ", ""));
        ClauseKind kind = ClauseKind.named(name)
                .orElseThrow(() -> raw.name()
                        .problem("there is no clause `" + name + "`", Problems.didYouMean(name, allowed, listing)));
        if (!allowed.contains(name)) {
            throw raw.name().problem("`" + directive + "` has no `" + kind + "` clause", listing);
        }
        if (!seen.add(kind) && !kind.isRepeatable()) {
            throw raw.name().problem("`" + kind + "` is given twice", "keep one of them");
        }
        return kind;
    }

    private static List<String> nameOf(DirectiveKind kind) {
        return List.of(kind.toString().split(" ", -1));
    }

    private static Stream<String> firstWords() {
        Stream<String> supported =
                Arrays.stream(DirectiveKind.values()).map(kind -> nameOf(kind).get(0));
        return Stream.concat(
                supported,
                Stream.concat(UNSUPPORTED_WORDS.stream(), DEVICE_WORDS.stream()).sorted());
    }
}
