package org.jompe.translator.lower;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jompe.translator.model.Program;
import org.jompe.translator.source.Tokens;

/** Keeps generated names apart from the user's. */
final class Names {
    private final Set<String> usersNames = new HashSet<>();
    private final SortedSet<String> imported = new TreeSet<>();

    Names(Program program) {
        addNamesAround(program.unit());
        program.constructs().stream()
                .flatMap(construct -> construct.directive().clauses().stream())
                .flatMap(clause -> clause.operands().stream())
                .forEach(operand -> addNamesAround(operand.expression()));
    }

    /** Returns whether the file has a name anywhere. */
    boolean isUsers(String name) {
        return usersNames.contains(name);
    }

    /** Returns how to name a class of the runtime's package for translated code. */
    String runtime(String simpleName) {
        return type("org.jompe.lowered", simpleName);
    }

    /**
     * Returns how to name a class. An import is the better way, since a variable called {@code org} or {@code java} hides
     * a package, but it would hide a class of the same name that the user means.
     */
    String type(String packageName, String simpleName) {
        String qualifiedName = packageName + "." + simpleName;
        if (isUsers(simpleName)) {
            return qualifiedName;
        }
        imported.add(qualifiedName);
        return simpleName;
    }

    /** Returns the imports for all the classes named so far, on one line. */
    String imports() {
        return imported.stream().map(name -> " import " + name + ";").collect(Collectors.joining("", "", " "));
    }

    private void addNamesAround(Node node) {
        for (JavaToken token = Tokens.first(node).findFirstToken(); token != null; token = Tokens.next(token)) {
            if (token.getCategory().isIdentifier()) {
                usersNames.add(token.getText());
            }
        }
    }
}
