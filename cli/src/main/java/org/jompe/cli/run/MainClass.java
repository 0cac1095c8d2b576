package org.jompe.cli.run;

import static java.util.stream.Collectors.joining;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.jompe.translator.files.InputException;
import org.jspecify.annotations.Nullable;

/**
 * A class that {@code java} can start.
 *
 * @param name the binary name
 */
record MainClass(String name, String simpleName, Path file, boolean nested) {
    /** From Java 25, a main method need be neither public nor static, nor have a parameter. */
    private static final boolean RELAXED = Runtime.version().feature() >= 25;

    /** Finds them, in source order, among these elements and their members. */
    static List<MainClass> findAll(Iterable<? extends Element> elements, JavacTask task) {
        List<MainClass> found = new ArrayList<>();
        for (TypeElement type : ElementFilter.typesIn(elements)) {
            var declaration = Trees.instance(task).getPath(type);
            if (declaration != null && hasMain(type, task)) {
                found.add(new MainClass(
                        task.getElements().getBinaryName(type).toString(),
                        type.getSimpleName().toString(),
                        Path.of(declaration.getCompilationUnit().getSourceFile().toUri()),
                        type.getNestingKind().isNested()));
            }
            found.addAll(findAll(type.getEnclosedElements(), task));
        }
        return found;
    }

    /**
     * Returns the name of the class to run. In a file, that is the one named like the file, or else the first; in a
     * folder, the only one, or else the one named Main. Top-level classes come before nested ones.
     */
    static String choose(List<MainClass> all, Path source, @Nullable String wanted) throws InputException {
        boolean folder = Files.isDirectory(source);
        List<MainClass> choice;
        if (wanted != null) {
            choice = narrow(where(all, main -> main.isCalled(wanted)), main -> main.name.equals(wanted));
        } else if (folder) {
            choice = narrow(narrow(all, main -> !main.nested), main -> main.simpleName.equals("Main"));
        } else {
            List<MainClass> own = where(all, main -> main.file.equals(source.toAbsolutePath()));
            choice = narrow(narrow(own, main -> !main.nested), main -> source.endsWith(main.simpleName + ".java"));
        }
        if (choice.isEmpty()) {
            String method = RELAXED ? "`void main()`" : "`public static void main(String[] args)`";
            throw InputException.at(
                    source, "no class " + (wanted == null ? "" : wanted + " ") + "has a method " + method);
        }
        if (choice.size() > 1 && (folder || wanted != null)) {
            String names = choice.stream().map(MainClass::name).collect(joining(", "));
            throw InputException.at(source, "several classes have a main method; choose with --main: " + names);
        }
        return choice.get(0).name;
    }

    private boolean isCalled(String wanted) {
        return ("." + name.replace('$', '.')).endsWith("." + wanted.replace('$', '.'));
    }

    private static List<MainClass> where(List<MainClass> candidates, Predicate<MainClass> condition) {
        return candidates.stream().filter(condition).toList();
    }

    private static List<MainClass> narrow(List<MainClass> candidates, Predicate<MainClass> preference) {
        List<MainClass> preferred = where(candidates, preference);
        return preferred.isEmpty() ? candidates : preferred;
    }

    private static boolean hasMain(TypeElement type, JavacTask task) {
        return ElementFilter.methodsIn(task.getElements().getAllMembers(type)).stream()
                .anyMatch(method -> isMain(method, type, task));
    }

    private static boolean isMain(ExecutableElement method, TypeElement type, JavacTask task) {
        if (!method.getSimpleName().contentEquals("main")
                || method.getReturnType().getKind() != TypeKind.VOID) {
            return false;
        }
        var types = task.getTypes();
        var strings = types.getArrayType(
                task.getElements().getTypeElement("java.lang.String").asType());
        var parameters = method.getParameters();
        boolean takesStrings =
                parameters.size() == 1 && types.isSameType(parameters.get(0).asType(), strings);
        Set<Modifier> modifiers = method.getModifiers();
        if (!RELAXED) {
            return takesStrings && modifiers.containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC));
        }
        return (takesStrings || parameters.isEmpty())
                && !modifiers.contains(Modifier.PRIVATE)
                && (modifiers.contains(Modifier.STATIC) || !type.getModifiers().contains(Modifier.ABSTRACT));
    }
}
