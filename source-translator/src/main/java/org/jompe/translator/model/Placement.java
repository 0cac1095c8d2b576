package org.jompe.translator.model;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import java.util.IdentityHashMap;
import java.util.List;
import org.jompe.translator.directive.AnnotationDirectives;
import org.jompe.translator.directive.CommentDirectives;
import org.jompe.translator.directive.Directive;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.source.Problem;
import org.jompe.translator.source.Tokens;

/** Finds what each directive governs or stands in. Directives are placed in source order, and throw if they cannot be. */
final class Placement {
    private final IdentityHashMap<JavaToken, Statement> statementsByFirstToken = new IdentityHashMap<>();

    /** For each token before which a statement or a member could be inserted, what that would stand in. */
    private final IdentityHashMap<JavaToken, Node> gaps = new IdentityHashMap<>();

    private final Layout layout;

    Placement(CompilationUnit unit, Layout layout) {
        this.layout = layout;
        unit.walk(node -> {
            if (node instanceof Statement statement && !Expressions.isValueAfterArrow(statement)) {
                statementsByFirstToken.putIfAbsent(Tokens.first(statement), statement);
            }
            if (node instanceof BlockStmt block) {
                addGaps(block, block.getStatements());
                gaps.put(Tokens.last(block), block);
            } else if (node instanceof SwitchEntry entry && entry.getType() == SwitchEntry.Type.STATEMENT_GROUP) {
                addGaps(entry, entry.getStatements());
            } else if (node instanceof TypeDeclaration<?> type) {
                addGaps(type, type.getMembers());
                gaps.put(Tokens.last(type), type);
            }
        });
    }

    Directive place(CommentDirectives.Found found) {
        Directive directive = found.directive();
        JavaToken next = Tokens.nextCode(found.comment());
        switch (directive.kind().governs()) {
            case NOTHING ->
                layout.standBefore(next, new Construct(directive, found.comment(), blockAround(directive, next)));
            case CLASS -> {
                if (!(gaps.get(next) instanceof TypeDeclaration<?> type)) {
                    throw problem(
                            directive, "has to stand in the body of a class", "put it among the fields and methods");
                }
                layout.declareIn(type, new Construct(directive, found.comment(), type));
            }
            default -> stack(directive, found.comment(), List.of(statementAt(directive, next)));
        }
        return directive;
    }

    Directive place(AnnotationDirectives.Found found) {
        Directive directive = found.directive();
        Node holder = found.annotation().getParentNode().orElseThrow();
        if (holder instanceof VariableDeclarationExpr
                && holder.getParentNode().orElseThrow() instanceof Statement statement) {
            boolean fits = directive.kind() == DirectiveKind.TASK
                    ? isTaskLocal(statement)
                    : statement instanceof ForStmt || statement instanceof ForEachStmt;
            if (fits) {
                stack(directive, Tokens.first(statement), List.of(statement));
                return directive;
            }
            if (statement instanceof ExpressionStmt) {
                throw notForDeclaration(directive, statement);
            }
        }
        String usual = directive.kind() == DirectiveKind.TASK ? "one local with an initialiser," : "a loop's variable";
        MethodBody body = MethodBody.of(holder)
                .orElseThrow(() -> problem(
                        directive,
                        "has no code to govern here",
                        "annotate " + usual + " or a method with a body, or write `//#omp " + directive.kind()
                                + "` before a statement"));
        if (directive.kind().isLoop()) {
            if (body.inner().size() != 1) {
                throw problem(
                        directive,
                        "on a method needs a body that is one loop and nothing else",
                        "move the annotation to the loop's variable");
            }
            Statement loop = Flow.unlabelled(body.inner().get(0));
            stack(directive, Tokens.first(loop), List.of(loop));
        } else if (body.governed().isEmpty()) {
            throw problem(directive, "has nothing to govern after the constructor call", "remove it");
        } else {
            stack(directive, body.first(), body.governed());
        }
        return directive;
    }

    private void addGaps(Node holder, List<? extends Node> parts) {
        parts.forEach(part -> gaps.put(Tokens.first(part), holder));
    }

    private void stack(Directive directive, JavaToken first, List<Statement> statements) {
        Statement statement = statements.get(0);
        List<Construct> outer = layout.stackOn(statement);
        if (!outer.isEmpty()) {
            DirectiveKind last = outer.get(outer.size() - 1).kind();
            if (last.governs() != DirectiveKind.Governs.STATEMENT
                    || last == DirectiveKind.ATOMIC
                    || isTaskLocal(statement)) {
                throw problem(
                        directive, "stands between `" + last + "` and what that governs", "put it first, or inside");
            }
        }
        List<Construct> constructs = directive.expand().stream()
                .map(part -> read(part, first, statements))
                .toList();
        constructs.forEach(construct -> layout.stackInside(statement, construct));
    }

    private static Construct read(Directive directive, JavaToken first, List<Statement> statements) {
        Construct construct = new Construct(directive, first, statements);
        Statement statement = statements.get(0);
        if (directive.kind().isLoop()) {
            construct.loop = LoopReader.read(directive, statement);
        } else if (directive.kind().governs() == DirectiveKind.Governs.SECTIONS) {
            if (!statement.isBlockStmt()) {
                throw problem(directive, "has to be followed by a block", "put the sections in braces");
            }
            construct.loop = new Loop.Sections(statement);
        } else if (directive.kind() == DirectiveKind.ATOMIC) {
            construct.atomic = Atomic.read(directive, statement);
        } else if (directive.kind() == DirectiveKind.SIMD && !statement.isForStmt() && !statement.isForEachStmt()) {
            throw problem(directive, "has to be followed by a `for` loop", "put it directly before the loop");
        }
        return construct;
    }

    private Node blockAround(Directive directive, JavaToken next) {
        Node holder = gaps.get(next);
        Statement following = statementsByFirstToken.get(next);
        boolean governed = following != null
                && layout.stackOn(Flow.unlabelled(following)).stream()
                        .anyMatch(outer -> Tokens.is(outer.first(), JavaToken.Kind.SINGLE_LINE_COMMENT));
        if (holder == null || holder instanceof TypeDeclaration || governed) {
            throw problem(
                    directive,
                    "stands alone, so it has to be directly in a block",
                    "put braces around it and its neighbours");
        }
        return holder;
    }

    private Statement statementAt(Directive directive, JavaToken token) {
        Statement statement = statementsByFirstToken.get(token);
        if (statement == null) {
            throw problem(
                    directive,
                    "is not followed by a statement",
                    "put it directly before one, inside a method; on a method itself, use the annotation");
        }
        Statement bare = Flow.unlabelled(statement);
        if (isDeclaration(bare)
                && !directive.kind().isLoop()
                && !(directive.kind() == DirectiveKind.TASK && isTaskLocal(bare))) {
            throw notForDeclaration(directive, bare);
        }
        if (bare.isExplicitConstructorInvocationStmt() || MethodBody.constructorCallIn(bare) >= 0) {
            throw problem(directive, "cannot govern a call of `this(...)` or `super(...)`", "put it after the call");
        }
        return bare;
    }

    private static Problem notForDeclaration(Directive directive, Statement statement) {
        if (directive.kind() == DirectiveKind.TASK
                && statement instanceof ExpressionStmt expression
                && expression.getExpression() instanceof VariableDeclarationExpr locals) {
            return locals.getVariables().size() > 1
                    ? problem(
                            directive,
                            "cannot govern a declaration of several locals",
                            "declare each in a statement of its own, and make a task of each")
                    : problem(
                            directive,
                            "cannot govern a declaration without an initialiser",
                            "give the local its value here, or put `//#omp task shared(%s)` before the assignment"
                                    .formatted(locals.getVariable(0).getName()));
        }
        return problem(
                directive,
                "cannot govern a declaration",
                "declare the name first, and write `//#omp " + directive.kind()
                        + "` before the code that does the work");
    }

    private static Problem problem(Directive directive, String complaint, String fix) {
        return new Problem(directive.place(), "`" + directive.kind() + "` " + complaint, fix);
    }

    /** Returns whether a statement declares one local, with an initialiser. */
    static boolean isTaskLocal(Statement statement) {
        return statement instanceof ExpressionStmt expression
                && expression.getExpression() instanceof VariableDeclarationExpr declaration
                && declaration.getVariables().size() == 1
                && declaration.getVariable(0).getInitializer().isPresent();
    }

    private static boolean isDeclaration(Statement statement) {
        return statement.isLocalClassDeclarationStmt()
                || statement.isLocalRecordDeclarationStmt()
                || (statement instanceof ExpressionStmt expression
                        && expression.getExpression().isVariableDeclarationExpr());
    }
}
