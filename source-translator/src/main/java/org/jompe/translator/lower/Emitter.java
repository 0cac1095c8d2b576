package org.jompe.translator.lower;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jompe.translator.directive.CommentDirectives;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Expressions;
import org.jompe.translator.model.Program;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Tokens;

/** Copies runs of tokens to the output, with variables renamed and constructs lowered. */
final class Emitter {
    final Names names;
    final Sites sites;
    final Uses uses;

    private final IdentityHashMap<JavaToken, List<Construct>> constructsByFirstToken = new IdentityHashMap<>();
    private final IdentityHashMap<JavaToken, String> initialisers;

    /** The annotations that spell directives, and the labels that move into their constructs. */
    private final Set<JavaToken> removed = Collections.newSetFromMap(new IdentityHashMap<>());

    Emitter(Program program, Names names, Sites sites) {
        this.names = names;
        this.sites = sites;
        this.uses = program.uses();
        this.initialisers = Captures.missingInitialisers(program);
        program.annotations().forEach(annotation -> Tokens.of(annotation).forEach(removed::add));
        for (Construct construct : program.constructs()) {
            constructsByFirstToken
                    .computeIfAbsent(construct.first(), token -> new ArrayList<>())
                    .add(construct);
            construct.labels().forEach(label -> {
                removed.add(Tokens.first(label));
                removed.add(Tokens.nextCode(Tokens.first(label)));
            });
        }
    }

    /** Returns the code from one token to another, both included. */
    String code(JavaToken first, JavaToken last, Context context) {
        StringBuilder out = new StringBuilder();
        for (JavaToken token = first; ; token = Tokens.nextOrSelf(token)) {
            token = append(token, context, out);
            out.append(initialisers.getOrDefault(token, ""));
            if (Tokens.same(token, last)) {
                return out.toString();
            }
        }
    }

    String code(Node node, Context context) {
        return code(Tokens.first(node), Tokens.last(node), context);
    }

    /** Returns a node's code on one line, so that it can be moved. */
    String moved(Node node, Context context) {
        return code(node, context.with(Context.Layout.ONE_LINE)).strip();
    }

    /** Evaluates an expression into a new local, unless it is a plain number, and returns what stands for it. */
    String evaluate(Expression expression, String type, String stem, Context context, StringBuilder out) {
        String code = moved(expression, context);
        boolean fits = !type.equals("boolean") && Expressions.wholeNumber(expression).isPresent();
        return fits ? code : declare(type, stem, code, context, out);
    }

    /** Declares a new local, and returns its name. */
    String declare(String type, String stem, String value, Context context, StringBuilder out) {
        String name = context.fresh(stem, names);
        out.append(type).append(' ').append(name).append(" = ").append(value).append("; ");
        return name;
    }

    /** Returns only the line breaks and comments from one token up to, and without, another. */
    String layoutOnly(JavaToken first, JavaToken end, Context context) {
        StringBuilder out = new StringBuilder();
        for (JavaToken token = first; !Tokens.same(token, end); token = Tokens.nextOrSelf(token)) {
            if (token.getCategory().isWhitespaceOrComment()) {
                out.append(text(token, context));
            } else {
                out.append(lineBreaksOf(token, context));
            }
        }
        return out.indexOf("\n") < 0 && out.indexOf("\r") < 0 ? out.toString().strip() : out.toString();
    }

    /** Returns the labels of a construct's statement, to stand directly before it. */
    static String labels(Construct construct) {
        StringBuilder out = new StringBuilder();
        construct
                .labels()
                .forEach(label -> out.append(label.getLabel().getIdentifier()).append(": "));
        return out.toString();
    }

    /** Returns the code that a construct governs, from its directive on. */
    String governed(Construct construct, Context inside) {
        boolean innermost =
                construct.children().stream().noneMatch(child -> Tokens.same(child.statement(), construct.statement()));
        if (!innermost) {
            return code(construct.first(), construct.last(), inside);
        }
        JavaToken start = Tokens.first(construct.statement());
        return layoutOnly(construct.first(), start, inside) + labels(construct) + code(start, construct.last(), inside);
    }

    /** Appends what starts at a token, and returns the last token that this has dealt with. */
    private JavaToken append(JavaToken token, Context context, StringBuilder out) {
        for (Construct construct : constructsByFirstToken.getOrDefault(token, List.of())) {
            if (!context.isInside(construct)) {
                out.append(lower(construct, context.inside(construct)));
                return construct.last();
            }
        }
        Use use = uses.at(token);
        if (use != null && context.renames(use.variable()) && surelyMeansIt(use)) {
            JavaToken last = Tokens.last(use.node());
            out.append(context.spell(use.variable(), "")).append(layoutOnly(token, last, context));
            return last;
        }
        out.append(
                removed.contains(token) && !token.getCategory().isWhitespaceOrComment()
                        ? lineBreaksOf(token, context)
                        : text(token, context));
        return token;
    }

    private String lower(Construct construct, Context context) {
        return switch (construct.kind()) {
            case REGION -> new RegionLowering(construct, this, context).lower();
            case PARALLEL_FOR -> new ParallelForLowering(construct, this, context).lower();
        };
    }

    /**
     * In a class body a local's name may mean an inherited field. If it does mean the local, that is effectively final and
     * can be captured as it is; only a private copy has to be named.
     */
    private static boolean surelyMeansIt(Use use) {
        Variable variable = use.variable();
        return use.capture() != Use.Capture.CLASS
                || !variable.root().isLocal()
                || (variable.kind() == Variable.Kind.COPY && variable.isEffectivelyFinal());
    }

    private static String text(JavaToken token, Context context) {
        if (context.layout() == Context.Layout.LINES) {
            // Without its sentinel the directive is a plain comment, and translating twice does no harm.
            int sentinel = CommentDirectives.sentinelLength(token);
            return sentinel == 0
                    ? token.getText()
                    : "// lowered:" + token.getText().substring(sentinel);
        }
        if (token.getCategory().isWhitespaceOrComment()) {
            boolean followsCode = token.getPreviousToken()
                    .filter(before -> !before.getCategory().isWhitespaceOrComment())
                    .isPresent();
            return followsCode ? " " : "";
        }
        return Tokens.is(token, JavaToken.Kind.TEXT_BLOCK_LITERAL)
                ? Literals.ofTextBlock(token.getText())
                : token.getText();
    }

    private static String lineBreaksOf(JavaToken token, Context context) {
        return context.layout() == Context.Layout.LINES
                ? token.getText().replaceAll("[^\r\n]+", " ").replaceFirst("^ $", "")
                : "";
    }
}
