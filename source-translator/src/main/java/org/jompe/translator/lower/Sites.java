package org.jompe.translator.lower;

import com.github.javaparser.ast.CompilationUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jompe.translator.model.Construct;

/** The objects in which the runtime keeps what it learns of each construct: constants of a class at the file's end. */
final class Sites {
    /** The JVM limits a class's initialiser to 64 KiB. */
    private static final int SITES_PER_CLASS = 500;

    private final Names names;
    private final String path;
    private final String classPrefix;
    private final Map<Object, String> references = new HashMap<>();
    private final Set<String> fieldNames = new HashSet<>();
    private final List<StringBuilder> holders = new ArrayList<>();

    Sites(CompilationUnit unit, String file, Names names) {
        this.names = names;
        String fileName = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
        this.path = unit.getPackageDeclaration()
                        .map(declaration -> declaration.getNameAsString().replace('.', '/') + "/")
                        .orElse("")
                + fileName;
        this.classPrefix = fileName.replaceFirst("\\.java$", "")
                        .replaceAll("\\P{javaJavaIdentifierPart}", "_")
                        .replaceFirst("^(?!\\p{javaJavaIdentifierStart})", "_")
                + "$$Sites";
    }

    /**
     * Returns an expression for a construct's site, whose first constructor argument is its place in the source.
     *
     * @param typeArgument the site's type argument, or empty
     */
    String of(
            Construct construct,
            String siteClass,
            Supplier<String> typeArgument,
            Supplier<List<String>> moreArguments) {
        String known = references.get(construct);
        if (known != null) {
            return known;
        }
        int line = construct.directive().place().line();
        List<String> arguments = new ArrayList<>(List.of(Literals.of(path + ":" + line)));
        arguments.addAll(moreArguments.get());
        String argument = typeArgument.get();
        String type = names.runtime(siteClass) + (argument.isEmpty() ? "" : "<" + argument + ">");
        String stem = construct.kind().toString().replace("parallel ", "") + line;
        return constant(construct, type, stem, "new %s(%s)".formatted(type, String.join(", ", arguments)));
    }

    /** Returns an expression for a schedule that needs nothing from the code around it, so that it is made only once. */
    String schedule(String value) {
        return constant(value, names.runtime("OmpSchedule"), "schedule", value);
    }

    /** Returns an expression for the lock that all classes share for a name. */
    String lock(String purpose, String name) {
        String key = purpose + "_" + name;
        return constant(
                key,
                names.type("java.lang", "Object"),
                key,
                names.runtime("OmpSync") + ".lock(" + Literals.of(key) + ")");
    }

    private String constant(Object key, String type, String stem, String value) {
        return references.computeIfAbsent(key, missing -> {
            if (references.size() % SITES_PER_CLASS == 0) {
                holders.add(new StringBuilder());
            }
            String field = stem;
            while (!fieldNames.add(field)) {
                field += "_";
            }
            holders.get(holders.size() - 1).append(" static final %s %s = %s;".formatted(type, field, value));
            return className(holders.size() - 1) + "." + field;
        });
    }

    /** Returns the declarations of the classes, on one line. */
    String holderClasses() {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < holders.size(); index++) {
            text.append(" final class %s {%s }".formatted(className(index), holders.get(index)));
        }
        return text.toString();
    }

    private String className(int index) {
        String name = classPrefix + (index == 0 ? "" : index);
        while (names.isUsers(name)) {
            name += "_";
        }
        return name;
    }
}
