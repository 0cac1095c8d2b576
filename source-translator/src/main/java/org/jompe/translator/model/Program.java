package org.jompe.translator.model;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.expr.AnnotationExpr;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jompe.translator.directive.AnnotationDirectives;
import org.jompe.translator.directive.CommentDirectives;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;

/**
 * One source file with its directives understood.
 *
 * @param constructs each before those inside it
 * @param annotations the annotations that spell directives
 */
public record Program(CompilationUnit unit, List<Construct> constructs, List<AnnotationExpr> annotations, Uses uses) {
    /** Reads a file's directives. Those with errors are reported and left out. */
    public static Program read(CompilationUnit unit, Problems problems) {
        Placement placement = new Placement(unit, problems);
        List<AnnotationExpr> annotations = new ArrayList<>();
        // Directives on one statement nest in the order in which they are written, whatever their spelling.
        SortedMap<Place, Runnable> inSourceOrder = new TreeMap<>();
        for (CommentDirectives.Found found : CommentDirectives.find(unit, problems)) {
            inSourceOrder.put(found.directive().place(), () -> placement.place(found));
        }
        for (AnnotationDirectives.Found found : AnnotationDirectives.find(unit, problems)) {
            annotations.add(found.annotation());
            inSourceOrder.put(found.directive().place(), () -> placement.place(found));
        }
        inSourceOrder.values().forEach(Runnable::run);

        Uses uses = new Uses();
        Resolver resolver = new Resolver(placement.stacks(), uses, problems);
        if (!placement.stacks().isEmpty()) {
            resolver.walk(unit, Scope.ofFile(unit.getImports().stream().anyMatch(ImportDeclaration::isStatic)));
        }
        return new Program(unit, resolver.constructs(), annotations, uses);
    }
}
