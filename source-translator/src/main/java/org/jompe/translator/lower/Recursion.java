package org.jompe.translator.lower;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Expressions;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Tokens;

/**
 * Lets a recursive method hand its thread's stack of tasks to itself, since finding that takes longer than a task. Its body
 * moves into a private overload, without leaving its lines:
 *
 * <pre>{@code
 * long fib(int n) { return fib(n, OmpTask.stack()); } private long fib(int n, OmpStack tasks$) {
 *     ... fib(n - 1, tasks$) ... }
 * }</pre>
 */
final class Recursion {
    private final MethodDeclaration method;
    private final List<MethodCallExpr> calls;
    private final Emitter emitter;

    private Recursion(MethodDeclaration method, List<MethodCallExpr> calls, Emitter emitter) {
        this.method = method;
        this.calls = calls;
        this.emitter = emitter;
    }

    /** Returns the recursion of an invocation's method, if an overload changes the meaning of nothing. */
    static Optional<Recursion> of(Construct invocation, Emitter emitter) {
        if (!(invocation.callable() instanceof MethodDeclaration method
                && method.getParentNode().orElseThrow() instanceof TypeDeclaration<?> type
                && emitter.reach.isOnlyMeaningOfItsName(method)
                && method.getParameters().stream().noneMatch(Parameter::isVarArgs)
                && !method.isSynchronized()
                && !method.isAnnotationPresent(Deprecated.class))) {
            return Optional.empty();
        }
        boolean mayInheritOverloads = !(type instanceof ClassOrInterfaceDeclaration plain
                && plain.getExtendedTypes().isEmpty()
                && plain.getImplementedTypes().isEmpty()
                && !List.of("equals", "wait").contains(method.getNameAsString()));
        List<MethodCallExpr> calls = invocation.ownCalls(call -> call.getScope().isEmpty()
                && call.getNameAsString().equals(method.getNameAsString())
                && call.getArguments().size() == method.getParameters().size()
                && (!mayInheritOverloads || new EvidentTypes(emitter).fitsExactly(call, method)));
        return calls.isEmpty() ? Optional.empty() : Optional.of(new Recursion(method, calls, emitter));
    }

    /**
     * Returns whether the method's tasks can go uncounted: nothing that it runs could tell, and it waits for them all.
     *
     * @param block the one that holds all its tasks
     * @param waits its calls of {@code Omp.taskwait}
     */
    boolean isSelfContained(Construct invocation, BlockStmt block, List<MethodCallExpr> waits) {
        List<Construct> tasks = invocation.children().stream()
                .filter(inner -> inner.kind() != DirectiveKind.TASKWAIT)
                .toList();
        long selfCalls = method.findAll(
                        MethodCallExpr.class, call -> call.getNameAsString().equals(method.getNameAsString()))
                .size();
        if (tasks.isEmpty()
                || selfCalls != calls.size()
                || !emitter.reach.isBlindToTasks(method)
                || !invocation.children().stream().allMatch(inner -> Tokens.same(inner.callable(), method))
                || !tasks.stream().allMatch(Recursion::isPlainTask)) {
            return false;
        }
        Place firstTask = Place.of(tasks.get(0).first());
        Place afterTasks = Place.of(tasks.get(tasks.size() - 1).last());
        Stream<Place> calledInBlock = waits.stream()
                .filter(wait -> wait.getParentNode()
                        .flatMap(Node::getParentNode)
                        .filter(holder -> Tokens.same(holder, block))
                        .isPresent())
                .map(Place::of);
        Stream<Place> directivesInBlock = invocation.children().stream()
                .filter(inner -> inner.kind() == DirectiveKind.TASKWAIT && Tokens.same(inner.position(), block))
                .map(inner -> Place.of(inner.first()));
        return Stream.concat(calledInBlock, directivesInBlock)
                .filter(afterTasks::isBefore)
                .anyMatch(wait -> block.getStatements().stream()
                        .filter(statement -> firstTask.isBefore(Place.of(Tokens.last(statement)))
                                && Place.of(statement).isBefore(wait))
                        .noneMatch(statement ->
                                statement.findFirst(ReturnStmt.class).isPresent()));
    }

    private static boolean isPlainTask(Construct construct) {
        return construct.kind() == DirectiveKind.TASK
                && construct.children().isEmpty()
                && !construct.directive().has(ClauseKind.DEPEND)
                && construct
                        .ownCalls(call -> Expressions.callsOmp(call, "taskwait"))
                        .isEmpty();
    }

    /** Has the method's calls of itself pass the stack, wherever a context knows it. */
    void rewriteCalls(Context context) {
        for (MethodCallExpr call : calls) {
            context.rewrite(new Emitter.Rewrite(call, at -> {
                JavaToken name = Tokens.first(call);
                JavaToken beforeClose = Tokens.last(call).getPreviousToken().orElseThrow();
                String comma = call.getArguments().isEmpty() ? "" : ", ";
                return name.getText()
                        + emitter.code(Tokens.nextOrSelf(name), beforeClose, at)
                        + at.stack().map(stack -> comma + stack).orElse("")
                        + ")";
            }));
        }
    }

    /**
     * Returns code that ends the method being written by calling an overload, and opens that.
     *
     * @param arguments what the call has beyond the user's parameters
     * @param parameters their declarations
     */
    String continueIn(String arguments, String parameters, Context context) {
        String names = method.getParameters().stream()
                .map(parameter -> parameter.getNameAsString() + ", ")
                .collect(Collectors.joining());
        String typeArguments =
                method.getTypeParameters().isEmpty() ? "" : "<" + listOf(method.getTypeParameters(), context) + "> ";
        return " %s%s(%s%s); } %s private %s%s%s %2$s(%s%s)%s {"
                .formatted(
                        method.getType().isVoidType() ? "" : "return ",
                        method.getNameAsString(),
                        names,
                        arguments,
                        method.getAnnotationByClass(SuppressWarnings.class)
                                .map(annotation -> emitter.moved(annotation, context))
                                .orElse(""),
                        method.isStatic() ? "static " : "",
                        typeArguments,
                        method.getTypeAsString(),
                        method.getParameters().isEmpty() ? "" : listOf(method.getParameters(), context) + ", ",
                        parameters,
                        method.getThrownExceptions().isEmpty()
                                ? ""
                                : " throws " + listOf(method.getThrownExceptions(), context));
    }

    private String listOf(NodeList<? extends Node> nodes, Context context) {
        return nodes.stream().map(node -> emitter.moved(node, context)).collect(Collectors.joining(", "));
    }
}
