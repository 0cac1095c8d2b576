package org.jompe.translator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles sources in memory, with every lint warning on, against the test's class path. */
public final class Javac {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager CLASS_PATH = COMPILER.getStandardFileManager(null, null, null);

    private final Map<String, ByteArrayOutputStream> classes = new HashMap<>();
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final Map<String, String> sources;

    Javac(String className, String source) {
        this(Map.of(className + ".java", source));
    }

    /** Compiles texts, which are given by their paths. */
    public Javac(Map<String, String> sources, String... moreOptions) {
        this.sources = sources;
        JavaFileManager files = new ForwardingJavaFileManager<>(CLASS_PATH) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(uri("output.class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, missing -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        List<String> options = new ArrayList<>(List.of("-Xlint:all,-path", "-proc:none"));
        options.addAll(List.of(moreOptions));
        List<JavaFileObject> inputs = sources.keySet().stream().map(this::input).toList();
        COMPILER.getTask(null, files, diagnostics, options, null, inputs).call();
    }

    /** Translates a source, which must be free of errors, and compiles the result. */
    static Javac translated(String className, String source) {
        return new Javac(className, translate(className, source));
    }

    static String translate(String className, String source) {
        Translation translation = Translator.translate(className + ".java", source);
        assertThat(translation).isInstanceOf(Translation.Translated.class);
        String text = ((Translation.Translated) translation).text();
        assertThat(text.lines().count()).isEqualTo(source.lines().count());
        return text;
    }

    public List<Diagnostic<? extends JavaFileObject>> diagnostics() {
        return diagnostics.getDiagnostics();
    }

    /** Returns javac's errors and warnings, each as {@code LINE: message}. */
    List<String> messages() {
        return diagnostics.getDiagnostics().stream()
                .map(message -> message.getLineNumber() + ": " + message.getMessage(Locale.ROOT))
                .toList();
    }

    /** Calls a static method of a fresh copy of the class. */
    Object call(String methodName, Object... arguments) throws Throwable {
        return call(load(), methodName, arguments);
    }

    /** Returns a fresh copy of the class, with assertions on. The source must have compiled cleanly. */
    Class<?> load() throws ClassNotFoundException {
        assertThat(messages()).as(sources::toString).isEmpty();
        String className = sources.keySet().iterator().next().replace(".java", "");
        ClassLoader loader = new ClassLoader(Javac.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) {
                    throw new ClassNotFoundException(name);
                }
                byte[] bytes = classes.get(name).toByteArray();
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        loader.setDefaultAssertionStatus(true);
        return loader.loadClass(className);
    }

    static Object call(Class<?> loaded, String methodName, Object... arguments) throws Throwable {
        for (Method method : loaded.getDeclaredMethods()) {
            if (method.getName().equals(methodName)) {
                method.setAccessible(true);
                try {
                    return method.invoke(null, arguments);
                } catch (InvocationTargetException e) {
                    throw e.getCause();
                }
            }
        }
        throw new NoSuchMethodException(methodName);
    }

    private JavaFileObject input(String path) {
        return new SimpleJavaFileObject(uri(path), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return sources.get(path);
            }
        };
    }

    private static URI uri(String name) {
        return URI.create("memory:///" + name);
    }
}
