package org.jompe.translator.lower;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.body.InitializerDeclaration;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.TypePatternExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Expressions;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Tokens;

/**
 * Gives a method that creates tasks a frame on its thread's stack of tasks:
 *
 * <pre>{@code
 * var tasks$ = OmpTask.stack(); long outer$ = OmpTask.enter(tasks$);
 * try { body } catch (Throwable failure$) { ... } finally { OmpTask.exit(tasks$, outer$); }
 * }</pre>
 *
 * <p>The frame starts as late as it can, since half the calls of a recursion end at its base case.
 */
final class InvocationLowering {
    private final Construct construct;
    private final Emitter emitter;
    private final Context context;
    private final List<MethodCallExpr> waits;

    /** Where the first thing stands that needs the frame. */
    private final Place firstNeed;

    InvocationLowering(Construct construct, Emitter emitter, Context context) {
        this.construct = construct;
        this.emitter = emitter;
        this.context = context;
        waits = construct.ownCalls(call -> Expressions.callsOmp(call, "taskwait"));
        firstNeed = needs().min(Comparator.naturalOrder()).orElse(Place.of(construct.first()));
    }

    String lower() {
        context.setStack("");
        for (MethodCallExpr wait : waits) {
            context.rewrite(new Emitter.Rewrite(wait, at -> Frames.taskwait(emitter, at) + Trivia.within(wait, at)));
        }
        boolean ownBlock = construct.statements().size() == 1
                && Tokens.same(construct.statement().getParentNode().orElse(null), construct.callable())
                && Place.of(construct.statement()).isBefore(firstNeed);
        return ownBlock && construct.statement() instanceof BlockStmt whole
                ? lowerBlock(whole)
                : "{ " + frame("", inside -> emitter.governed(construct, inside)) + " }";
    }

    private String lowerBlock(BlockStmt whole) {
        BlockStmt block = innermostLast(whole);
        List<Statement> prologue = block.getStatements().stream()
                .takeWhile(statement -> Place.of(Tokens.last(statement)).isBefore(firstNeed))
                .toList();
        JavaToken lastBefore =
                prologue.isEmpty() ? Tokens.first(block) : Tokens.last(prologue.get(prologue.size() - 1));
        JavaToken lastInside = Tokens.last(block).getPreviousToken().orElseThrow();
        Recursion recursion = Recursion.of(construct, emitter).orElse(null);
        if (recursion == null) {
            return emitter.code(construct.first(), lastBefore, context) + " " + rest("", lastBefore, lastInside);
        }
        StringBuilder out = new StringBuilder(emitter.code(construct.first(), Tokens.first(whole), context));
        if (recursion.isSelfContained(construct, block, waits)) {
            context.setLazyFrame(context.fresh("frame", emitter.names));
        }
        String stack = context.fresh("tasks", emitter.names);
        String declaration = emitter.names.runtime("OmpStack") + " " + stack;
        out.append(recursion.continueIn(Frames.stack(emitter, context), declaration, context));
        context.setStack(stack);
        recursion.rewriteCalls(context);
        // A base case in a small method of its own is inlined into its callers, and spared the set-up of a large frame.
        List<Statement> baseCase = Tokens.same(block, whole)
                ? prologue.stream()
                        .takeWhile(InvocationLowering::declaresNothing)
                        .toList()
                : List.of();
        if (!baseCase.isEmpty()) {
            JavaToken cut = Tokens.last(baseCase.get(baseCase.size() - 1));
            String outer = context.lazyFrame().orElseGet(() -> context.fresh("outer", emitter.names));
            out.append(emitter.code(Tokens.nextOrSelf(Tokens.first(whole)), cut, context))
                    .append(recursion.continueIn(
                            stack + ", " + Frames.entry(emitter, context), declaration + ", long " + outer, context));
            return out + rest(outer, cut, lastInside);
        }
        JavaToken open = Tokens.first(whole);
        String before = Tokens.same(open, lastBefore) ? "" : emitter.code(Tokens.nextOrSelf(open), lastBefore, context);
        return out + before + " " + rest("", lastBefore, lastInside);
    }

    /** Returns the frame from after one token up to another, and the closing braces that follow. */
    private String rest(String outer, JavaToken lastBefore, JavaToken lastInside) {
        return frame(outer, inside -> emitter.code(Tokens.nextOrSelf(lastBefore), lastInside, inside))
                + emitter.code(Tokens.nextOrSelf(lastInside), construct.last(), context);
    }

    private static boolean declaresNothing(Statement statement) {
        return statement.isIfStmt()
                && statement.findFirst(TypePatternExpr.class).isEmpty();
    }

    private Stream<Place> needs() {
        return Stream.concat(
                construct.children().stream().map(inner -> Place.of(inner.first())),
                waits.stream().map(Place::of));
    }

    /** Returns the branch of a closing {@code if} that holds all that needs the frame, or else the block itself. */
    private BlockStmt innermostLast(BlockStmt block) {
        return block.getStatements()
                .getLast()
                .filter(Statement::isIfStmt)
                .flatMap(this::branchWithAllNeeds)
                .map(this::innermostLast)
                .orElse(block);
    }

    private Optional<BlockStmt> branchWithAllNeeds(Statement statement) {
        if (statement instanceof IfStmt choice) {
            return branchWithAllNeeds(choice.getThenStmt())
                    .or(() -> choice.getElseStmt().flatMap(this::branchWithAllNeeds));
        }
        Place end = Place.of(Tokens.last(statement));
        return statement
                .toBlockStmt()
                .filter(block -> Place.of(block).isBefore(firstNeed) && needs().allMatch(need -> need.isBefore(end)));
    }

    /** Returns the frame's code. {@code outer} names the level beneath it if it has been entered, and is otherwise empty. */
    private String frame(String outer, Function<Context, String> body) {
        Context inside = context.nested();
        Supplier<String> code = () -> body.apply(inside);
        if (construct.callable() instanceof InitializerDeclaration) {
            return Frames.framedInInitialiser(code, emitter, inside);
        }
        return emitter.cells.forParameters(construct.callable(), inside)
                + (outer.isEmpty()
                        ? Frames.framed(code, emitter, inside)
                        : Frames.within(outer, code, emitter, inside));
    }
}
