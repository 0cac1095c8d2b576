package org.jompe.translator.directive;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jompe.translator.source.LineComments;
import org.jompe.translator.source.Place;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Snippet;

/**
 * Finds the comments that would be directives but for a slip in the sentinel. The less of a sentinel there is, the more
 * plainly a directive has to follow, so that prose and the markers of other tools pass.
 */
public final class MistypedSentinels {
    /** A second {@code //} comments a directive out, and so does not match. */
    private static final Pattern START = Pattern.compile("///?\\h*+(?:([#$!@]++)\\h*+|(?=(?i:p[ragmo]{4}|o[mp]{2})))");

    private static final Pattern WORD = Pattern.compile("(?i)(pragma|omp(?=[a-z]{3})|[a-z0-9]++)[\\h:_]*+");

    /** Editors and C compilers have a {@code #pragma} of their own by these names. */
    private static final Set<String> OTHER_PRAGMAS = Set.of("region", "section", "simd", "loop");

    /** Each place is counted from the start of the file. */
    private static final int MOST_REPORTED = 100;

    private MistypedSentinels() {}

    /** Reports each such comment of a file, without parsing it. */
    public static void report(String text, Problems problems) {
        LineComments.forEach(text, START, comment -> {
            if (problems.count() < MOST_REPORTED && !CommentDirectives.startsWithSentinel(comment.text())) {
                check(comment, problems);
            }
        });
    }

    private static void check(Snippet comment, Problems problems) {
        Matcher start = START.matcher(comment.text());
        if (!start.lookingAt()) {
            return;
        }
        String sign = start.group(1) == null ? "" : start.group(1);
        String afterSign = comment.text().substring(start.end());
        String afterPragma = without("pragma", afterSign);
        String rest = without("omp", without("openmp", afterPragma));
        boolean pragma = afterPragma.length() < afterSign.length();
        boolean omp = rest.length() < afterPragma.length();

        Snippet directive = CommentDirectives.withoutRemark(Snippet.at(new Place(1, 1), respelled(rest)));
        List<RawClause> words = RawClause.split(directive);
        String name = words.isEmpty() ? "" : words.get(0).name().text();
        boolean unmistakable =
                name.equals("parallel") || words.stream().skip(1).anyMatch(word -> word.argument() != null);
        boolean meant;
        if (omp && pragma && !sign.isEmpty()) {
            meant = DirectiveName.startsOne(name) || isWellFormed(directive);
        } else if (omp && (pragma || !sign.isEmpty())) {
            meant = isWellFormed(directive);
        } else if (pragma && sign.equals("#")) {
            meant = (unmistakable || !OTHER_PRAGMAS.contains(name)) && isWellFormed(directive);
        } else {
            boolean marked = pragma || sign.equals("#") || afterSign.matches("(?i)(omp|opm)\\h.*");
            meant = marked && unmistakable && isWellFormed(directive);
        }
        if (meant) {
            String sentinel = comment.text().substring(0, comment.length() - rest.length());
            problems.report(
                    comment.place(),
                    "`" + sentinel.strip() + "` does not start a directive, so this one would be ignored",
                    "write `//#omp " + name + "`; to comment a directive out, write `// //#omp " + name + "`");
        }
    }

    /** Takes a word, or a misspelling of it, from the start of a text. */
    private static String without(String wanted, String text) {
        Matcher word = WORD.matcher(text);
        return word.lookingAt() && Problems.resembles(word.group(1), wanted) ? text.substring(word.end()) : text;
    }

    /** After a bare {@code //omp}, a misspelt name is enough to make prose of a directive. */
    private static String respelled(String directive) {
        String rest = without("parallel", directive);
        return rest.isEmpty() || rest.equals(directive) ? directive : "parallel " + rest;
    }

    private static boolean isWellFormed(Snippet directive) {
        Problems errors = new Problems();
        DirectiveParser.parse(directive, errors);
        return errors.count() == 0;
    }
}
