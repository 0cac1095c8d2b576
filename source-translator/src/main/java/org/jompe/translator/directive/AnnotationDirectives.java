package org.jompe.translator.directive;

import static java.util.Objects.requireNonNull;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.body.AnnotationDeclaration;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.MemberValuePair;
import com.github.javaparser.ast.expr.NormalAnnotationExpr;
import com.github.javaparser.ast.expr.SingleMemberAnnotationExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.TextBlockLiteralExpr;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problem;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Snippet;

/** Finds the directives that are spelled as annotations. The file's imports say which annotations are Jompe's. */
public final class AnnotationDirectives {
    private static final String PACKAGE = "org.jompe.annotations";
    private static final String RUNTIME_MODULE = "org.jompe";
    private static final Pattern MENTION = Pattern.compile("jompe\\s*+(?:\\.\\s*+annotations|;)");
    private static final Map<String, DirectiveKind> KINDS = Map.of(
            "Region", DirectiveKind.REGION,
            "Parallel", DirectiveKind.PARALLEL,
            "For", DirectiveKind.FOR,
            "ParallelFor", DirectiveKind.PARALLEL_FOR,
            "Taskloop", DirectiveKind.TASKLOOP,
            "Task", DirectiveKind.TASK,
            "Single", DirectiveKind.SINGLE,
            "Masked", DirectiveKind.MASKED,
            "Critical", DirectiveKind.CRITICAL);
    private static final Set<String> NAMES = KINDS.keySet();
    private static final Map<String, String> RENAMED_CLAUSES =
            Map.of("numThreads", "num_threads", "privates", "private", "when", "if");

    /** A directive and its annotation. */
    public record Found(Directive directive, AnnotationExpr annotation) {}

    private AnnotationDirectives() {}

    /** Returns false if a file certainly has no such directive, without parsing it. */
    public static boolean mayBeIn(String text) {
        return MENTION.matcher(text).find();
    }

    /** Returns the well-formed directives of a file, and reports the others. */
    public static List<Found> find(CompilationUnit unit, Problems problems) {
        Set<String> spellings = spellingsIn(unit);
        List<Found> found = new ArrayList<>();
        for (AnnotationExpr annotation : unit.findAll(AnnotationExpr.class)) {
            if (spellings.contains(annotation.getNameAsString())) {
                parse(annotation, problems).ifPresent(directive -> found.add(new Found(directive, annotation)));
            }
        }
        return found;
    }

    /** Follows Java's rules: a type of this file, or a single import, hides what an on-demand import brings. */
    private static Set<String> spellingsIn(CompilationUnit unit) {
        Set<String> spellings = new HashSet<>();
        NAMES.forEach(name -> spellings.add(PACKAGE + "." + name));
        for (ImportDeclaration declaration : unit.getImports()) {
            String name = declaration.getNameAsString();
            if (name.equals(PACKAGE) || (declaration.isModule() && name.equals(RUNTIME_MODULE))) {
                spellings.addAll(NAMES);
            }
        }
        for (ImportDeclaration declaration : unit.getImports()) {
            String simpleName = declaration.getName().getIdentifier();
            if (NAMES.contains(simpleName) && declaration.getNameAsString().equals(PACKAGE + "." + simpleName)) {
                spellings.add(simpleName);
            } else if (!declaration.isAsterisk() && !declaration.isStatic()) {
                spellings.remove(simpleName);
            }
        }
        unit.findAll(AnnotationDeclaration.class).forEach(type -> spellings.remove(type.getNameAsString()));
        return spellings;
    }

    private static Optional<Directive> parse(AnnotationExpr annotation, Problems problems) {
        Place place = Place.of(annotation);
        DirectiveKind kind = requireNonNull(KINDS.get(annotation.getName().getIdentifier()));
        if (kind == DirectiveKind.CRITICAL) {
            return problems.attempt(() -> DirectiveParser.critical(place, valueOf(annotation)));
        }
        return problems.attempt(() -> clausesOf(annotation))
                .flatMap(clauses -> DirectiveParser.build(kind, place, clauses, problems));
    }

    private static Snippet valueOf(AnnotationExpr annotation) {
        Optional<Expression> value = annotation instanceof SingleMemberAnnotationExpr single
                ? Optional.of(single.getMemberValue())
                : annotation.findFirst(MemberValuePair.class).map(MemberValuePair::getValue);
        return value.map(AnnotationDirectives::textOf)
                .orElse(Snippet.at(Place.of(annotation), ""))
                .from(0);
    }

    private static List<RawClause> clausesOf(AnnotationExpr annotation) {
        List<RawClause> clauses = new ArrayList<>();
        if (annotation instanceof SingleMemberAnnotationExpr single) {
            clauses.addAll(RawClause.split(textOf(single.getMemberValue())));
        } else if (annotation instanceof NormalAnnotationExpr normal) {
            normal.getPairs().forEach(element -> addClauses(element, clauses));
        }
        return clauses;
    }

    private static void addClauses(MemberValuePair element, List<RawClause> clauses) {
        String elementName = element.getNameAsString();
        Snippet name = Snippet.at(Place.of(element), RENAMED_CLAUSES.getOrDefault(elementName, elementName));
        List<Expression> values = element.getValue() instanceof ArrayInitializerExpr array
                ? array.getValues()
                : List.of(element.getValue());
        for (Expression value : values) {
            if (value instanceof BooleanLiteralExpr flag) {
                if (flag.getValue()) {
                    clauses.add(new RawClause(name, null, true));
                }
            } else if (value instanceof IntegerLiteralExpr count) {
                if (!count.getValue().equals("1")) {
                    clauses.add(new RawClause(name, Snippet.at(Place.of(count), count.getValue()), true));
                }
            } else if (elementName.equals("value")) {
                clauses.addAll(RawClause.split(textOf(value)));
            } else if (!textOf(value).text().isBlank()) {
                clauses.add(new RawClause(name, textOf(value).from(0), true));
            }
        }
    }

    private static Snippet textOf(Expression value) {
        if (value instanceof StringLiteralExpr literal) {
            return Snippet.at(Place.of(literal).right(1), literal.asString());
        }
        if (value instanceof TextBlockLiteralExpr block) {
            return new Snippet(block.asString().replace('\n', ' '), index -> Place.of(block));
        }
        if (value instanceof EnclosedExpr enclosed) {
            return textOf(enclosed.getInner());
        }
        if (value instanceof BinaryExpr sum && sum.getOperator() == BinaryExpr.Operator.PLUS) {
            return Snippet.join(List.of(textOf(sum.getLeft()), textOf(sum.getRight())), "");
        }
        throw new Problem(
                Place.of(value),
                "the translator reads only literals in an annotation, and `" + value + "` is none",
                "write the clause's text in quotes; it may name constants and variables itself");
    }
}
