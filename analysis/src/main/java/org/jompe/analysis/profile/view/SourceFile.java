package org.jompe.analysis.profile.view;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Java file that may be the source of some of a profile's classes. */
record SourceFile(Path path, String text, String packageName) {
    private static final Pattern PACKAGE = Pattern.compile("^\\s*+package\\s+([^;\\s]+)\\s*;", Pattern.MULTILINE);

    static SourceFile of(Path path, String text) {
        Matcher declared = PACKAGE.matcher(text);
        return new SourceFile(path, text, declared.find() ? declared.group(1) : "");
    }

    /** Returns whether it declares this top-level class. A compact source file declares the one of its own name. */
    boolean declares(String inPackage, String simpleName) {
        String declaration = "\\b(class|interface|enum|record)\\s+" + Pattern.quote(simpleName) + "\\b";
        return packageName.equals(inPackage)
                && (path.endsWith(simpleName + ".java")
                        || Pattern.compile(declaration).matcher(text).find());
    }

    /** The translator's copy has the same lines as the original, and is worse to read. */
    boolean isTranslated() {
        return text.contains("$$Sites");
    }
}
