package org.jompe.translator.directive;

import com.github.javaparser.ast.expr.Expression;
import org.jompe.translator.source.JavaSyntax;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Snippet;

/** A Java expression in a clause. It is parsed apart from the file, so only its snippet knows its place. */
public record Operand(Snippet snippet, Expression expression) {
    static Operand parse(Snippet snippet) {
        return new Operand(snippet, JavaSyntax.parseExpression(snippet));
    }

    public Place place() {
        return snippet.place();
    }

    @Override
    public String toString() {
        return snippet.text();
    }
}
