package org.jompe.translator.directive;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jompe.translator.source.JavaSyntax;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problem;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Snippet;
import org.jspecify.annotations.Nullable;

/** Parses a directive: what follows its name, and which clauses it may have. */
final class DirectiveParser {
    private static final String DECLARE_EXAMPLE =
            "write it like `declare reduction(merge : Set<Long> : omp_out.addAll(omp_in)) initializer(omp_priv = new HashSet<>())`";

    private DirectiveParser() {}

    /** Returns whether the directive with which a text starts takes a clause. */
    static boolean takes(Snippet text, String clause) {
        return DirectiveName.of(RawClause.split(text))
                .filter(name -> name.parts().stream()
                        .anyMatch(part -> part.clauseNames().contains(clause)))
                .isPresent();
    }

    /** Returns how many words the name of the directive with which a text starts has. */
    static int nameLength(Snippet text) {
        return DirectiveName.of(RawClause.split(text))
                .map(DirectiveName::length)
                .orElse(0);
    }

    /** Returns whether some words are only the start of a directive's name, or lack what has to follow it. */
    static boolean needsMore(List<RawClause> words) {
        String last = words.get(words.size() - 1).name().text();
        return words.size() == 1
                && words.get(0).argument() == null
                && Set.of("declare", "cancel", "cancellation", "threadprivate").contains(last);
    }

    /** Returns the directives in the text after a sentinel, outermost first, but for those with errors, which are reported. */
    static List<Directive> parse(Snippet text, Problems problems) {
        List<RawClause> words = RawClause.split(text);
        return problems.attempt(() -> {
                    DirectiveName name = DirectiveName.of(words).orElseThrow(() -> DirectiveName.unknown(text));
                    return name.parts().size() > 1
                            ? parseShortcut(name, words, problems)
                            : parse(name, text.place(), words, problems).stream()
                                    .toList();
                })
                .orElse(List.of());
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

    /** Returns a {@code critical} with a name, which may be empty. */
    static Directive critical(Place place, Snippet name) {
        if (!name.isEmpty() && !SourceVersion.isIdentifier(name.text())) {
            throw name.problem("`" + name + "` is not a name for a `critical`", "use one word, as for a variable");
        }
        return new Directive(
                DirectiveKind.CRITICAL, place, List.of(new Clause.Word(ClauseKind.ARGUMENT, place, name.text())));
    }

    private static Optional<Directive> parse(
            DirectiveName name, Place place, List<RawClause> words, Problems problems) {
        DirectiveKind kind = name.kind();
        RawClause last = words.get(name.length() - 1);
        Snippet argument = last.argument();
        List<RawClause> rest = words.subList(name.length(), words.size());
        if (!last.closed()) {
            throw last.name().problem("the `(` of `" + kind + "` is never closed", "add the missing `)`");
        }
        if (kind == DirectiveKind.DECLARE_SIMD) {
            return Optional.of(new Directive(kind, place, List.of()));
        }
        if (kind == DirectiveKind.DECLARE_REDUCTION) {
            return Optional.of(new Directive(kind, place, List.of(declared(last, rest))));
        }
        List<Clause> own = List.of();
        if (kind == DirectiveKind.CRITICAL && argument != null) {
            own = critical(place, argument).clauses();
        } else if (kind == DirectiveKind.THREADPRIVATE) {
            if (argument == null) {
                throw last.name()
                        .problem("`threadprivate` needs fields in parentheses", "write `threadprivate(field)`");
            }
            own = List.of(new Clause.Variables(ClauseKind.ARGUMENT, place, ClauseParser.variables(argument)));
        } else if (kind == DirectiveKind.CANCEL || kind == DirectiveKind.CANCELLATION_POINT) {
            if (rest.isEmpty()) {
                throw last.name()
                        .problem(
                                "`" + kind + "` has to say what it is about",
                                "add parallel, for, sections or taskgroup");
            }
            String target = ClauseParser.oneOf(rest.get(0).name(), "parallel", "for", "sections", "taskgroup");
            own = List.of(new Clause.Word(ClauseKind.ARGUMENT, place, target));
            requireBare(List.of(last, rest.get(0)), kind);
            rest = rest.subList(1, rest.size());
        } else if (kind != DirectiveKind.FLUSH) { // A flush orders all variables, whichever it lists.
            requireBare(words.subList(0, name.length()), kind);
        }
        List<Clause> first = own;
        return build(kind, place, rest, problems)
                .map(built -> new Directive(
                        kind,
                        place,
                        Stream.concat(first.stream(), built.clauses().stream()).toList()));
    }

    private static List<Directive> parseShortcut(DirectiveName name, List<RawClause> words, Problems problems) {
        requireBare(words.subList(0, name.length()), name.kind());
        List<Directive> directives = new ArrayList<>();
        for (DirectiveKind part : name.parts()) {
            List<RawClause> own = words.stream()
                    .skip(name.length())
                    .filter(clause -> name.ownerOf(clause) == part)
                    .toList();
            Place place = words.get(name.parts().indexOf(part)).name().place();
            build(part, place, own, problems).ifPresent(directives::add);
        }
        return directives;
    }

    private static void requireBare(List<RawClause> words, DirectiveKind kind) {
        for (RawClause word : words) {
            if (word.argument() != null) {
                throw word.name().problem("`" + kind + "` takes no parentheses", "put them after a clause's name");
            }
        }
    }

    private static Clause declared(RawClause keyword, List<RawClause> rest) {
        Snippet text = keyword.argument();
        int firstColon = text == null ? -1 : text.text().indexOf(':');
        int secondColon = text == null ? -1 : text.text().indexOf(':', firstColon + 1);
        if (text == null || secondColon < 0) {
            throw keyword.name().problem("`declare reduction` needs a name, a type and a combiner", DECLARE_EXAMPLE);
        }
        return new Clause.Declared(
                text.place(),
                ClauseParser.reductionIdentifier(text.part(0, firstColon)),
                JavaSyntax.parseTypes(text.part(firstColon + 1, secondColon)),
                Operand.parse(text.from(secondColon + 1)),
                initialiser(rest));
    }

    private static @Nullable Operand initialiser(List<RawClause> clauses) {
        Set<ClauseKind> seen = EnumSet.noneOf(ClauseKind.class);
        clauses.forEach(clause -> clauseKindOf(clause, DirectiveKind.DECLARE_REDUCTION, seen));
        if (clauses.isEmpty()) {
            return null;
        }
        Snippet text = clauses.get(0).argument();
        if (text == null || !clauses.get(0).closed() || !text.text().matches("omp_priv\\s*=[^=].*")) {
            throw clauses.get(0).name().problem("an `initializer` assigns `omp_priv`", DECLARE_EXAMPLE);
        }
        return Operand.parse(text.from(text.text().indexOf('=') + 1));
    }

    private static ClauseKind clauseKindOf(RawClause raw, DirectiveKind directive, Set<ClauseKind> seen) {
        String name = raw.name().text();
        List<String> allowed = directive.clauseNames();
        String listing = "`" + directive + "` takes " + (allowed.isEmpty() ? "no clauses" : String.join(", ", allowed));
        if (DirectiveName.startsOne(name) && ClauseKind.named(name).isEmpty()) {
            throw raw.name()
                    .problem(
                            "`" + directive + " " + name + "` is not a directive",
                            "write the two on lines of their own");
        }
        if (directive == DirectiveKind.ORDERED && (name.equals("depend") || name.equals("doacross"))) {
            throw Missing.doacross(raw.name());
        }
        Optional<Problem> missing = Missing.named(raw.name());
        if (missing.isPresent() && !allowed.contains(name)) {
            throw missing.get();
        }
        ClauseKind kind = ClauseKind.named(name)
                .orElseThrow(() -> raw.name()
                        .problem(
                                "there is no clause `" + name + "`",
                                Problems.didYouMean(name, candidates(directive), listing)));
        if (!allowed.contains(name)) {
            throw raw.name().problem("`" + directive + "` has no `" + kind + "` clause", listing);
        }
        if (!seen.add(kind) && !kind.isRepeatable()) {
            throw raw.name().problem("`" + kind + "` is given twice", "keep one of them");
        }
        return kind;
    }

    /** After {@code parallel}, a misspelt word may be the rest of the directive's name. */
    private static List<String> candidates(DirectiveKind directive) {
        Stream<String> names = directive == DirectiveKind.PARALLEL ? Stream.of("for", "sections") : Stream.empty();
        return Stream.concat(directive.clauseNames().stream(), names).toList();
    }
}
