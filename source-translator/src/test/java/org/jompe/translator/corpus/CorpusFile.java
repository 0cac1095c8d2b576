package org.jompe.translator.corpus;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jompe.translator.source.JavaSyntax;
import org.jompe.translator.source.Tokens;

/** A source file that somebody else wrote, and the places in it where a directive could go. */
final class CorpusFile {
    final String path;
    final String text;
    private final Node unit;

    /** The file with directives in it, and their statements by the line of the directive. */
    record Marked(String text, NavigableMap<Integer, Statement> statements) {}

    CorpusFile(String path, String text) {
        this.path = path;
        this.text = text;
        this.unit = JavaSyntax.parseFile(text);
    }

    /** Returns the wanted statements by how many of them lie around each, so that those of one layer do not nest. */
    List<List<Statement>> layers(Predicate<Statement> wanted) {
        List<List<Statement>> layers = new ArrayList<>();
        collect(unit, 0, wanted, layers);
        return layers;
    }

    Marked insert(String directive, Collection<Statement> statements) {
        IdentityHashMap<JavaToken, Statement> starts = new IdentityHashMap<>();
        statements.forEach(statement -> starts.put(Tokens.first(statement), statement));
        NavigableMap<Integer, Statement> byLine = new TreeMap<>();
        StringBuilder out = new StringBuilder();
        for (JavaToken token = Tokens.first(unit).findFirstToken(); token != null; token = Tokens.next(token)) {
            if (starts.containsKey(token)) {
                out.append("\n//#omp ").append(directive).append('\n');
                byLine.put(token.getRange().orElseThrow().begin.line + 2 * byLine.size() + 1, starts.get(token));
            }
            out.append(token.getText());
        }
        return new Marked(out.toString(), byLine);
    }

    /** Returns a set that tells equal statements apart. */
    static Set<Statement> setOf(Collection<Statement> statements) {
        Set<Statement> set = Collections.newSetFromMap(new IdentityHashMap<>());
        set.addAll(statements);
        return set;
    }

    private static void collect(Node node, int depth, Predicate<Statement> wanted, List<List<Statement>> layers) {
        boolean counts = node instanceof Statement statement && !isLambdasValue(statement) && wanted.test(statement);
        if (counts) {
            if (layers.size() == depth) {
                layers.add(new ArrayList<>());
            }
            layers.get(depth).add((Statement) node);
        }
        node.getChildNodes().forEach(child -> collect(child, counts ? depth + 1 : depth, wanted, layers));
    }

    private static boolean isLambdasValue(Statement statement) {
        return statement.isExpressionStmt() && statement.getParentNode().orElseThrow() instanceof LambdaExpr;
    }
}
