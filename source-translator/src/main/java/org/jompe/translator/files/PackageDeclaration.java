package org.jompe.translator.files;

import static com.github.javaparser.GeneratedJavaParserConstants.EOF;
import static com.github.javaparser.GeneratedJavaParserConstants.PACKAGE;
import static com.github.javaparser.GeneratedJavaParserConstants.SEMICOLON;

import com.github.javaparser.GeneratedJavaParserTokenManager;
import com.github.javaparser.Providers;
import com.github.javaparser.SimpleCharStream;
import com.github.javaparser.Token;
import com.github.javaparser.TokenMgrException;
import com.github.javaparser.UnicodeEscapeProcessingProvider;
import java.util.regex.Pattern;

/** Finds a file's package from its first tokens, so that the rest of the file costs nothing and may be anything. */
final class PackageDeclaration {
    private static final Pattern NAME = Pattern.compile("\\p{javaJavaIdentifierStart}[\\p{javaJavaIdentifierPart}.]*");

    private PackageDeclaration() {}

    /** Returns the package's name. It is empty if the declaration is absent or malformed, which javac will report. */
    static String nameIn(String text) {
        var tokens = new GeneratedJavaParserTokenManager(
                new SimpleCharStream(new UnicodeEscapeProcessingProvider(Providers.provider(text))));
        try {
            // The keyword has no other use, and no semicolon can come before it.
            for (Token token = tokens.getNextToken(); !endsDeclaration(token); token = tokens.getNextToken()) {
                if (token.kind == PACKAGE) {
                    return readName(tokens);
                }
            }
            return "";
        } catch (TokenMgrException notJava) {
            return "";
        }
    }

    private static String readName(GeneratedJavaParserTokenManager tokens) {
        var name = new StringBuilder();
        for (Token token = tokens.getNextToken(); !endsDeclaration(token); token = tokens.getNextToken()) {
            name.append(token.image);
        }
        return NAME.matcher(name).matches() ? name.toString() : "";
    }

    private static boolean endsDeclaration(Token token) {
        return token.kind == SEMICOLON || token.kind == EOF;
    }
}
