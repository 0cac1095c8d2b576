package org.jompe.translator.model;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jompe.translator.directive.AnnotationDirectives;
import org.jompe.translator.directive.CommentDirectives;
import org.jompe.translator.directive.Directive;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;

/**
 * One source file with its directives understood.
 *
 * @param constructs each before those inside it
 * @param annotations the annotations that spell directives
 * @param translationChecks the calls of {@code Omp.requireTranslated()}
 */
public record Program(
        CompilationUnit unit,
        List<Construct> constructs,
        List<AnnotationExpr> annotations,
        List<MethodCallExpr> translationChecks,
        Uses uses) {
    private static final String TRANSLATION_CHECK = "requireTranslated";

    /** Returns false if a file certainly has nothing to translate, without parsing it. */
    public static boolean mayBeIn(String text) {
        return CommentDirectives.mayBeIn(text)
                || AnnotationDirectives.mayBeIn(text)
                || text.contains(TRANSLATION_CHECK);
    }

    /** Reads a file's directives. Those with errors are reported and left out. */
    public static Program read(CompilationUnit unit, Problems problems) {
        Layout layout = new Layout();
        Placement placement = new Placement(unit, layout);
        List<AnnotationExpr> annotations = new ArrayList<>();
        // Directives on one statement nest in the order in which they are written, whatever their spelling.
        SortedMap<Place, Supplier<Directive>> inSourceOrder = new TreeMap<>();
        for (CommentDirectives.Found found : CommentDirectives.find(unit, problems)) {
            inSourceOrder.put(found.directive().place(), () -> placement.place(found));
        }
        for (AnnotationDirectives.Found found : AnnotationDirectives.find(unit, problems)) {
            annotations.add(found.annotation());
            inSourceOrder.put(found.directive().place(), () -> placement.place(found));
        }
        inSourceOrder.values().forEach(problems::attempt);
        Invocations.add(unit, layout, problems);

        Uses uses = new Uses();
        Resolver resolver = new Resolver(layout, uses, problems);
        if (!layout.all().isEmpty()) {
            resolver.walk(unit, Scope.ofFile(unit.getImports().stream().anyMatch(ImportDeclaration::isStatic)));
        }
        reportUnreached(layout, resolver.constructs(), problems);
        List<MethodCallExpr> checks =
                unit.findAll(MethodCallExpr.class, call -> Expressions.callsOmp(call, TRANSLATION_CHECK));
        return new Program(unit, resolver.constructs(), annotations, checks, uses);
    }

    /** Returns whether there is nothing to translate. */
    public boolean isPlainJava() {
        return constructs.isEmpty() && translationChecks.isEmpty();
    }

    /** The walk steps over the headers of collapsed loops, and no directive may be dropped silently. */
    private static void reportUnreached(Layout layout, List<Construct> reached, Problems problems) {
        Set<Construct> known = new HashSet<>(reached);
        for (Construct construct : layout.all()) {
            if (!known.contains(construct)) {
                problems.report(
                        construct.directive().place(),
                        "`" + construct.kind() + "` stands between collapsed loops",
                        "move it into the innermost loop, or collapse fewer");
            }
        }
    }
}
