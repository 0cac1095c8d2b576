package org.jompe.translator.source;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseException;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.Token;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses Java 17 to 25, and leaves it to javac to say which constructs the user's release allows. */
public final class JavaSyntax {
    private static final Pattern LEXICAL_ERROR = Pattern.compile("line (\\d+), column (\\d+)");
    private static final String COMPILE_FIRST = "correct the Java code; it has to compile without the translator too";

    private JavaSyntax() {}

    /**
     * Returns a tree whose tokens spell the text exactly.
     *
     * @throws Problem at the first syntax error
     */
    public static CompilationUnit parseFile(String text) {
        Nesting.requireWithinLimit(text, Place.in(text));
        CompilationUnit unit;
        try {
            unit = Pieces.parse(text);
        } catch (Problem problem) {
            if (!text.contains("enum")) {
                throw problem;
            }
            unit = new LocalEnums(text).parse();
        }
        Tokens.renumber(Tokens.first(unit).findFirstToken());
        return unit;
    }

    /**
     * Parses an expression in a clause.
     *
     * @throws Problem if it is none
     */
    public static Expression parseExpression(Snippet snippet) {
        if (snippet.isEmpty()) {
            throw snippet.problem("an expression is missing here", "write a Java expression");
        }
        Nesting.requireWithinLimit(snippet.text(), snippet::place);
        ParseResult<Expression> result = parser().parseExpression(snippet.text());
        if (!result.isSuccessful()) {
            throw snippet.problem("`" + snippet + "` is not a Java expression", "write it as you would in Java code");
        }
        return result.getResult().orElseThrow();
    }

    /**
     * Parses a list of types.
     *
     * @throws Problem if it is none
     */
    public static List<Type> parseTypes(Snippet snippet) {
        return parser().parseClassOrInterfaceType("List<" + snippet + ">")
                .getResult()
                .flatMap(ClassOrInterfaceType::getTypeArguments)
                .filter(types -> types.isNonEmpty() && types.stream().noneMatch(Type::isWildcardType))
                .orElseThrow(
                        () -> snippet.problem("`" + snippet + "` is not a Java type", "write it as in a declaration"));
    }

    /** Returns what was parsed, or throws the first syntax error at its place in the file. */
    static <N> N treeOf(ParseResult<N> result, UnaryOperator<Place> inFile) {
        if (!result.isSuccessful()) {
            Problem problem = describe(result.getProblem(0));
            throw new Problem(inFile.apply(problem.place()), problem.getMessage(), problem.fix());
        }
        return result.getResult().orElseThrow();
    }

    static JavaParser parser() {
        ParserConfiguration configuration = new ParserConfiguration()
                .setLanguageLevel(ParserConfiguration.LanguageLevel.JAVA_25)
                .setAttributeComments(false);
        configuration.getProcessors().clear(); // The validators refuse legal code, such as (var a, var b) -> a.
        return new JavaParser(configuration);
    }

    private static Problem describe(com.github.javaparser.Problem problem) {
        if (problem.getCause().orElse(null) instanceof ParseException cause && cause.currentToken != null) {
            Token found = cause.currentToken.next;
            String what = found.image.isEmpty() ? "the file ends too early" : "unexpected `" + found.image + "`";
            return new Problem(new Place(found.beginLine, found.beginColumn), "syntax error: " + what, COMPILE_FIRST);
        }
        Matcher lexical = LEXICAL_ERROR.matcher(problem.getMessage());
        if (problem.getLocation().isEmpty() && lexical.find()) {
            Place place = new Place(Integer.parseInt(lexical.group(1)), Integer.parseInt(lexical.group(2)));
            return new Problem(
                    place, "syntax error: a stray character, or an unclosed literal or comment", COMPILE_FIRST);
        }
        Place place =
                problem.getLocation().map(range -> Place.of(range.getBegin())).orElse(new Place(1, 1));
        return new Problem(place, "syntax error: " + problem.getMessage(), COMPILE_FIRST);
    }
}
