package org.jompe.analysis.launch;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;

/** Hands classes of this JVM's to a {@link Child}. */
public final class AgentJar {
    private AgentJar() {}

    /** Writes a jar for {@code -javaagent} with these classes and those nested in them, which refers to the libraries. */
    public static Path write(Path folder, Class<?> premain, List<Class<?>> classes, List<Path> libraries)
            throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Premain-Class", premain.getName());
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        libraries.stream()
                                .map(library -> library.toUri().toString())
                                .collect(Collectors.joining(" ")));
        Path file = folder.resolve("agent.jar");
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file), manifest)) {
            for (Class<?> host : classes) {
                for (Class<?> type : host.getNestMembers()) {
                    copy(type, jar);
                }
            }
        }
        return file;
    }

    private static void copy(Class<?> type, JarOutputStream jar) throws IOException {
        String entry = type.getName().replace('.', '/') + ".class";
        jar.putNextEntry(new JarEntry(entry));
        try (InputStream code = Objects.requireNonNull(type.getResourceAsStream("/" + entry))) {
            code.transferTo(jar);
        }
    }

    /** Returns the jar or the folder that a class was loaded from. */
    public static Path libraryOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }
}
