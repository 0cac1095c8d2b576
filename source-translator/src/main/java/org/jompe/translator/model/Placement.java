package org.jompe.translator.model;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.LabeledStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jompe.translator.directive.AnnotationDirectives;
import org.jompe.translator.directive.CommentDirectives;
import org.jompe.translator.directive.Directive;
import org.jompe.translator.source.Problem;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Tokens;

/** Finds the statement that each directive governs. */
final class Placement {
    private final IdentityHashMap<JavaToken, Statement> statementsByFirstToken = new IdentityHashMap<>();
    private final IdentityHashMap<Statement, List<Construct>> stacks = new IdentityHashMap<>();
    private final Problems problems;

    Placement(CompilationUnit unit, Problems problems) {
        this.problems = problems;
        unit.walk(Statement.class, statement -> {
            if (!isReallyAnExpression(statement)) {
                statementsByFirstToken.putIfAbsent(Tokens.first(statement), statement);
            }
        });
    }

    /** Returns the constructs that start at each statement, outermost first. */
    IdentityHashMap<Statement, List<Construct>> stacks() {
        return stacks;
    }

    void place(CommentDirectives.Found found) {
        problems.attempt(() -> add(found.directive(), found.comment(), List.of(statementAfter(found))));
    }

    void place(AnnotationDirectives.Found found) {
        problems.attempt(() -> {
            List<Statement> statements =
                    annotated(found.annotation().getParentNode().orElseThrow(), found.directive());
            return add(found.directive(), Tokens.first(statements.get(0)), statements);
        });
    }

    private List<Construct> add(Directive directive, JavaToken first, List<Statement> statements) {
        List<Construct> constructs = new ArrayList<>();
        for (Directive part : directive.expand()) {
            Construct construct = new Construct(part, first, statements);
            construct.loop = part.kind().isLoop() ? LoopReader.read(part, statements.get(0)) : null;
            constructs.add(construct);
        }
        List<Construct> stack = stacks.computeIfAbsent(statements.get(0), statement -> new ArrayList<>());
        if (!stack.isEmpty() && stack.get(stack.size() - 1).kind().isLoop()) {
            throw new Problem(
                    directive.place(),
                    "`" + directive.kind() + "` stands between `"
                            + stack.get(stack.size() - 1).kind() + "` and its loop",
                    "put it first, or inside the loop's body");
        }
        stack.addAll(constructs);
        return constructs;
    }

    private Statement statementAfter(CommentDirectives.Found found) {
        Directive directive = found.directive();
        Statement statement = statementsByFirstToken.get(Tokens.nextCode(found.comment()));
        if (statement == null) {
            throw new Problem(
                    directive.place(),
                    "`" + directive.kind() + "` is not followed by a statement",
                    "put it directly before one, inside a method; on a method itself, use the annotation");
        }
        Statement bare = unlabelled(statement);
        if (isDeclaration(bare) && !directive.kind().isLoop()) {
            throw new Problem(
                    directive.place(),
                    "`" + directive.kind() + "` cannot govern a declaration",
                    "declare the name first, and put the statements that do the work in a block after the directive");
        }
        if (bare.isExplicitConstructorInvocationStmt() || constructorCallIn(bare) >= 0) {
            throw new Problem(
                    directive.place(),
                    "`" + directive.kind() + "` cannot govern a call of `this(...)` or `super(...)`",
                    "put it after the call");
        }
        return bare;
    }

    private static List<Statement> annotated(Node holder, Directive directive) {
        if (holder instanceof VariableDeclarationExpr
                && holder.getParentNode().orElseThrow() instanceof Statement loop
                && (loop instanceof ForStmt || loop instanceof ForEachStmt)) {
            return List.of(loop);
        }
        // Of the things that can be annotated, only methods and constructors hold a block.
        BlockStmt body = holder.getChildNodes().stream()
                .filter(BlockStmt.class::isInstance)
                .map(BlockStmt.class::cast)
                .findFirst()
                .orElseThrow(() -> new Problem(
                        directive.place(),
                        "`" + directive.kind() + "` has no code to govern here",
                        "annotate a loop's variable or a method with a body, or write `//#omp " + directive.kind()
                                + "` before a statement"));
        int start = constructorCallIn(body) + 1;
        List<Statement> rest =
                body.getStatements().subList(start, body.getStatements().size());
        if (directive.kind().isLoop() && rest.size() == 1) {
            return List.of(unlabelled(rest.get(0)));
        }
        if (directive.kind().isLoop()) {
            throw new Problem(
                    directive.place(),
                    "on a method, `" + directive.kind() + "` needs a body that is one loop and nothing else",
                    "move the annotation to the loop's variable");
        }
        if (start > 0 && rest.isEmpty()) {
            throw new Problem(
                    directive.place(), "nothing follows the constructor call for the directive to govern", "remove it");
        }
        return start == 0 ? List.of(body) : List.copyOf(rest);
    }

    private static int constructorCallIn(Statement statement) {
        List<Statement> statements = statement instanceof BlockStmt block ? block.getStatements() : List.of();
        for (int index = 0; index < statements.size(); index++) {
            if (statements.get(index).isExplicitConstructorInvocationStmt()) {
                return index;
            }
        }
        return -1;
    }

    private static Statement unlabelled(Statement statement) {
        return statement instanceof LabeledStmt labelled ? unlabelled(labelled.getStatement()) : statement;
    }

    private static boolean isDeclaration(Statement statement) {
        return statement.isLocalClassDeclarationStmt()
                || statement.isLocalRecordDeclarationStmt()
                || (statement instanceof ExpressionStmt expression
                        && expression.getExpression().isVariableDeclarationExpr());
    }

    /** JavaParser wraps the value after the arrow of a lambda, or of a switch expression's rule, in a statement. */
    private static boolean isReallyAnExpression(Statement statement) {
        Node parent = statement.getParentNode().orElseThrow();
        return statement instanceof ExpressionStmt
                && (parent instanceof LambdaExpr
                        || (parent instanceof SwitchEntry entry
                                && entry.getType() == SwitchEntry.Type.EXPRESSION
                                && entry.getParentNode().orElseThrow() instanceof SwitchExpr));
    }
}
