package org.jompe.translator.lower;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.TypePatternExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.type.TypeParameter;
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
    private final Set<String> usersTypes = new HashSet<>();
    private final Set<String> usersVariables = new HashSet<>();
    private final SortedSet<String> imported = new TreeSet<>();

    Names(Program program) {
        addNamesAround(program.unit());
        program.unit().walk(this::addDeclared);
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
     * Returns how to name a class. An import would hide a class of the same name that the user means, and a qualified name
     * is itself hidden by whatever the user calls {@code org} or {@code java}.
     */
    String type(String packageName, String simpleName) {
        String qualifiedName = packageName + "." + simpleName;
        if (!isUsers(simpleName)) {
            imported.add(qualifiedName);
            return simpleName;
        }
        // A class of java.lang is named only where Java expects a type, and there a variable hides nothing.
        boolean implicit = packageName.equals("java.lang");
        boolean hidden =
                implicit ? usersTypes.contains("java") : usersTypes.contains("org") || usersVariables.contains("org");
        if (!hidden || usersTypes.contains(simpleName)) {
            return qualifiedName;
        }
        if (!implicit) {
            imported.add(qualifiedName);
        }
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

    private void addDeclared(Node node) {
        if (node instanceof ImportDeclaration single && !single.isAsterisk()) {
            usersTypes.add(single.getName().getIdentifier());
        } else if (node instanceof TypeDeclaration || node instanceof TypeParameter) {
            usersTypes.add(((NodeWithSimpleName<?>) node).getNameAsString());
        } else if (node instanceof VariableDeclarator || node instanceof Parameter || node instanceof TypePatternExpr) {
            usersVariables.add(((NodeWithSimpleName<?>) node).getNameAsString());
        }
    }
}
