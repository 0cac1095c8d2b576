package org.jompe.translator.source;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.nodeTypes.SwitchNode;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/**
 * Parses a file whose lambdas, anonymous classes and switches nest deeply. JavaParser's look-ahead doubles its work with
 * each such level, and does worse after a syntax error. So deep bodies are parsed apart, and grafted in.
 */
final class Pieces {
    private static final int LEVELS_PER_PIECE = 3;

    /** Braces that may stand in an expression, and what makes a statement of them. */
    private enum Kind {
        BLOCK("", ""),
        CLASS_BODY("new A()", ";"),
        SWITCH_BODY("switch (a)", "");

        final String before;
        final String after;

        Kind(String before, String after) {
            this.before = before;
            this.after = after;
        }
    }

    /** A body, by the indices of its braces in the file, and the pieces inside it. */
    private record Piece(Kind kind, int open, int close, List<Piece> inner) {}

    private final String text;
    private final Matcher lexeme;
    private boolean ended;

    private Pieces(String text) {
        this.text = text;
        this.lexeme = Lexemes.in(text);
    }

    /** Returns the tree of a file whose brackets nest within the limit. Its tokens' places are not yet right. */
    static CompilationUnit parse(String text) {
        Pieces file = new Pieces(text);
        List<Piece> pieces = new ArrayList<>();
        file.scanToClosingBracket(0, pieces);
        CompilationUnit unit =
                JavaSyntax.treeOf(JavaSyntax.parser().parse(file.without(pieces, 0, text.length())), place -> place);
        file.graft(pieces, unit, 0);
        return unit;
    }

    /** Collects pieces, and returns the index of the bracket that ends the scan, or -1 at the end of the file. */
    private int scanToClosingBracket(int level, List<Piece> pieces) {
        Kind expected = null;
        while (!ended && lexeme.find()) {
            int index = lexeme.start();
            char first = text.charAt(index);
            if (Lexemes.depthChange(first) < 0) {
                return index;
            } else if (first == '{' && expected != null) {
                boolean apart = (level + 1) % LEVELS_PER_PIECE == 0;
                List<Piece> inner = apart ? new ArrayList<>() : pieces;
                int close = scanToClosingBracket(level + 1, inner);
                if (apart && close >= 0 && text.charAt(close) == '}') {
                    pieces.add(new Piece(expected, index, close, inner));
                }
                expected = null;
            } else if (Lexemes.depthChange(first) > 0) {
                scanToClosingBracket(level, pieces);
                expected = first == '(' && expected != Kind.BLOCK ? expected : null;
            } else if (first != '/') {
                expected = expectedAfter(lexeme.group(), expected);
            }
        }
        ended = true;
        return -1;
    }

    private static @Nullable Kind expectedAfter(String word, @Nullable Kind before) {
        return switch (word) {
            case "->" -> Kind.BLOCK;
            case "new" -> Kind.CLASS_BODY;
            case "switch" -> Kind.SWITCH_BODY;
            case ";" -> null;
            default -> before == Kind.CLASS_BODY && !word.startsWith("::") ? before : null;
        };
    }

    /** Returns a part of the file, with blanks between the braces of some pieces. */
    private String without(List<Piece> pieces, int from, int to) {
        StringBuilder part = new StringBuilder(text.substring(from, to));
        for (Piece piece : pieces) {
            for (int index = piece.open() + 1 - from; index < piece.close() - from; index++) {
                if (part.charAt(index) != '\r' && part.charAt(index) != '\n') {
                    part.setCharAt(index, ' ');
                }
            }
        }
        return part.toString();
    }

    /** Fills in the pieces of a tree whose text would start at an index of the file. */
    private void graft(List<Piece> pieces, Node tree, int start) {
        if (pieces.isEmpty()) {
            return;
        }
        IdentityHashMap<JavaToken, Piece> byClosingBrace = new IdentityHashMap<>();
        int index = start;
        for (JavaToken token = Tokens.first(tree).findFirstToken();
                token != null && byClosingBrace.size() < pieces.size();
                token = Tokens.next(token)) {
            if (index == pieces.get(byClosingBrace.size()).close()) {
                byClosingBrace.put(token, pieces.get(byClosingBrace.size()));
            }
            index += token.getText().length();
        }
        for (Node hollow : tree.findAll(
                Node.class,
                node -> node instanceof BlockStmt
                        || node instanceof ObjectCreationExpr
                        || node instanceof SwitchNode)) {
            Piece piece = byClosingBrace.get(Tokens.last(hollow));
            if (piece != null) {
                fill(hollow, parse(piece));
            }
        }
    }

    private Node parse(Piece piece) {
        Kind kind = piece.kind();
        String code = kind.before + without(piece.inner(), piece.open(), piece.close() + 1) + kind.after;
        Statement statement = JavaSyntax.treeOf(JavaSyntax.parser().parseStatement(code), place -> {
            Place brace = Place.in(text).apply(piece.open());
            return place.line() == 1
                    ? brace.right(place.column() - 1 - kind.before.length())
                    : new Place(brace.line() + place.line() - 1, place.column());
        });
        graft(piece.inner(), statement, piece.open() - kind.before.length());
        return statement instanceof ExpressionStmt creation ? creation.getExpression() : statement;
    }

    private static void fill(Node hollow, Node parsed) {
        if (hollow instanceof BlockStmt block) {
            block.setStatements(((BlockStmt) parsed).getStatements());
        } else if (hollow instanceof SwitchNode choice) {
            choice.setEntries(((SwitchNode) parsed).getEntries());
        } else {
            ((ObjectCreationExpr) hollow)
                    .setAnonymousClassBody(((ObjectCreationExpr) parsed)
                            .getAnonymousClassBody()
                            .orElseThrow());
        }
        JavaToken close = Tokens.last(hollow);
        JavaToken open = Tokens.previousCode(close);
        while (!Tokens.same(Tokens.next(open), close)) {
            Tokens.nextOrSelf(open).deleteToken();
        }
        List<JavaToken> tokens = new ArrayList<>();
        Tokens.of(parsed).forEach(tokens::add);
        tokens.subList(0, tokens.size() - 1).stream()
                .dropWhile(token -> !token.getText().equals("{"))
                .skip(1)
                .forEach(close::insert);
    }
}
