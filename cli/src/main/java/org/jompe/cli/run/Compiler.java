package org.jompe.cli.run;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jompe.cli.run.Source.Form;
import org.jompe.translator.files.InputException;

/** The JDK's compiler, run in this process on sources that are held in memory. */
final class Compiler {
    private static final List<String> OPTIONS = List.of("-proc:none", "-g", "-nowarn", "-Xdiags:verbose");

    private final JavaCompiler javac;
    private final ClassPath libraries;
    private final Path classes;

    record Result(List<Diagnostic<? extends JavaFileObject>> errors, List<MainClass> mainClasses) {
        boolean lacksClasses() {
            return errors.stream()
                    .map(Diagnostic::getCode)
                    .anyMatch(code -> code.startsWith("compiler.err.cant.resolve") || code.endsWith("doesnt.exist"));
        }
    }

    Compiler(ClassPath libraries, Path classes) throws InputException {
        this.javac = ToolProvider.getSystemJavaCompiler();
        this.libraries = libraries;
        this.classes = classes;
        if (javac == null) {
            throw InputException.at(Path.of(System.getProperty("java.home")), "this Java has no compiler; use a JDK");
        }
    }

    /** Checks the sources. If they are the translated ones and have no errors, writes their classes too. */
    Result compile(List<Source> sources, Form form) throws IOException {
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        try (StandardJavaFileManager files = fileManager(diagnostics)) {
            JavacTask task = task(files, diagnostics, sources, form);
            task.parse();
            // Left to itself, the task would go on, and bury a syntax error under its consequences.
            if (!errorsIn(diagnostics).isEmpty()) {
                return new Result(errorsIn(diagnostics), List.of());
            }
            List<MainClass> mainClasses = MainClass.findAll(task.analyze(), task);
            if (form == Form.TRANSLATED && errorsIn(diagnostics).isEmpty()) {
                task.generate();
            }
            return new Result(errorsIn(diagnostics), mainClasses);
        }
    }

    /** Returns the other files below the root that the source uses, directly or not. */
    List<Path> neighboursNeededBy(Source source, Path root, Charset encoding) throws IOException {
        var ignored = new DiagnosticCollector<JavaFileObject>();
        try (StandardJavaFileManager files = fileManager(ignored)) {
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of(root));
            var neighbours = new Neighbours(files, encoding);
            task(neighbours, ignored, List.of(source), Form.WRITTEN).analyze();
            return neighbours.used();
        }
    }

    private JavacTask task(
            JavaFileManager files, DiagnosticCollector<JavaFileObject> diagnostics, List<Source> sources, Form form) {
        List<Source.Text> texts =
                sources.stream().map(source -> source.in(form)).toList();
        return (JavacTask) javac.getTask(Writer.nullWriter(), files, diagnostics, OPTIONS, null, texts);
    }

    private StandardJavaFileManager fileManager(DiagnosticCollector<JavaFileObject> diagnostics) throws IOException {
        StandardJavaFileManager files = javac.getStandardFileManager(diagnostics, null, null);
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, libraries.entries());
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
        // Otherwise javac compiles any sources that it finds on the class path, untranslated.
        files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
        return files;
    }

    private static List<Diagnostic<? extends JavaFileObject>> errorsIn(DiagnosticCollector<JavaFileObject> collector) {
        return collector.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .toList();
    }
}
