package org.jompe.translator.directive;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.CompilationUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Snippet;
import org.jompe.translator.source.Tokens;
import org.jspecify.annotations.Nullable;

/** Finds the directives that are spelled as comments. It reads tokens, since the tree loses stacked comments. */
public final class CommentDirectives {
    private static final Pattern SENTINEL =
            Pattern.compile("//\\h*+(?:(?i:#\\h*+(?:pragma\\h++)?omp)\\b|omp(?=\\h++(\\w++)))");

    /** Text that is copied from a web page may hold no-break spaces, which javac does not mind in a comment. */
    private static final Pattern UNUSUAL_SPACE = Pattern.compile("[\\h&&[^ \t]]");

    /** A formatter wraps a comment onto few lines; the limit keeps a stray {@code (} from swallowing a page of prose. */
    private static final int MOST_WRAPPED_LINES = 64;

    /** A directive and the comment in which it starts. */
    public record Found(Directive directive, JavaToken comment) {}

    private CommentDirectives() {}

    /** Returns false if a file certainly has no such directive, without parsing it. */
    public static boolean mayBeIn(String text) {
        for (Matcher sentinel = SENTINEL.matcher(text); sentinel.find(); ) {
            if (counts(sentinel)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the length of the sentinel that starts a comment, or 0 if it is not a directive. */
    public static int sentinelLength(JavaToken token) {
        if (!Tokens.is(token, JavaToken.Kind.SINGLE_LINE_COMMENT)) {
            return 0;
        }
        Matcher sentinel = SENTINEL.matcher(token.getText());
        return sentinel.lookingAt() && counts(sentinel) ? sentinel.end() : 0;
    }

    /** Returns the well-formed directives of a file in source order, and reports the others. */
    public static List<Found> find(CompilationUnit unit, Problems problems) {
        List<Found> found = new ArrayList<>();
        for (JavaToken token = Tokens.first(unit).findFirstToken(); token != null; token = Tokens.next(token)) {
            if (sentinelLength(token) > 0) {
                JavaToken comment = token;
                List<Line> lines = linesOfDirective(new Line(comment));
                DirectiveParser.parse(join(lines), problems)
                        .forEach(directive -> found.add(new Found(directive, comment)));
                token = lines.get(lines.size() - 1).token;
            }
        }
        return found;
    }

    static boolean startsWithSentinel(String comment) {
        Matcher sentinel = SENTINEL.matcher(comment);
        return sentinel.lookingAt() && counts(sentinel);
    }

    /** Returns a line of a directive without its remark and its trailing backslash. */
    static Snippet withoutRemark(Snippet line) {
        Snippet code = beforeRemark(line.withoutBlockComments());
        return code.text().endsWith("\\") ? code.part(0, code.length() - 1) : code;
    }

    private static Snippet beforeRemark(Snippet line) {
        int remark = line.indexInCode("//");
        return line.part(0, remark < 0 ? line.length() : remark);
    }

    private static boolean counts(Matcher sentinel) {
        return sentinel.group(1) == null || DirectiveName.startsOne(sentinel.group(1));
    }

    private static List<Line> linesOfDirective(Line first) {
        List<Line> lines = new ArrayList<>(List.of(first));
        int wrapped = 0;
        for (Line last = first, next = first.next(); next != null; last = next, next = next.next()) {
            if (!last.endsInBackslash
                    && (next.hasSentinel()
                            || ++wrapped > MOST_WRAPPED_LINES
                            || !(isIncomplete(join(lines)) || startsClauses(next, join(lines))))) {
                break;
            }
            lines.add(next);
        }
        return lines;
    }

    private static boolean isIncomplete(Snippet text) {
        List<RawClause> words = RawClause.split(text);
        return words.isEmpty()
                || text.text().endsWith(",")
                || words.get(words.size() - 1).isCutShort()
                || DirectiveParser.needsMore(words);
    }

    /**
     * Returns whether a line holds nothing but the rest of the name and clauses, the last of which may be wrapped. A
     * bare word such as "update" is more likely prose than a clause that the directive does not take.
     */
    private static boolean startsClauses(Line first, Snippet directive) {
        List<Line> lines = new ArrayList<>();
        for (Line line = first; line != null && !line.hasSentinel(); line = line.next()) {
            lines.add(line);
            List<RawClause> clauses = RawClause.split(join(lines));
            if (clauses.isEmpty() || lines.size() > MOST_WRAPPED_LINES) {
                return false;
            }
            if (!clauses.get(clauses.size() - 1).isCutShort()) {
                Snippet whole = Snippet.join(List.of(directive, join(lines)), " ");
                int restOfName = DirectiveParser.nameLength(whole) - DirectiveParser.nameLength(directive);
                return clauses.stream()
                        .skip(restOfName)
                        .allMatch(clause -> clause.isWellFormed()
                                && (clause.argument() != null
                                        || DirectiveParser.takes(
                                                whole, clause.name().text())));
            }
        }
        return false;
    }

    private static Snippet join(List<Line> lines) {
        return Snippet.join(lines.stream().map(line -> line.text).toList(), " ").from(0);
    }

    /** One comment, without its sentinel, its remark and its trailing backslash. */
    private static final class Line {
        final JavaToken token;
        final Snippet text;
        final boolean endsInBackslash;

        Line(JavaToken token) {
            this.token = token;
            Snippet whole = Snippet.at(
                            Place.of(token),
                            UNUSUAL_SPACE.matcher(token.getText()).replaceAll(" "))
                    .from(Math.max(2, sentinelLength(token)))
                    .withoutBlockComments();
            endsInBackslash =
                    beforeRemark(whole).text().endsWith("\\") || whole.text().endsWith("\\");
            text = withoutRemark(whole);
        }

        boolean hasSentinel() {
            return sentinelLength(token) > 0;
        }

        /** Returns the comment that stands alone on the following line, if there is one. */
        @Nullable
        Line next() {
            JavaToken next = Tokens.next(token);
            while (next != null && next.getCategory().isWhitespace()) {
                next = Tokens.next(next);
            }
            return next != null
                            && Tokens.is(next, JavaToken.Kind.SINGLE_LINE_COMMENT)
                            && Place.of(next).line() == Place.of(token).line() + 1
                    ? new Line(next)
                    : null;
        }
    }
}
