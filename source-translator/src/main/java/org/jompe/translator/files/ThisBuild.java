package org.jompe.translator.files;

import static java.nio.file.FileVisitOption.FOLLOW_LINKS;

import com.github.javaparser.JavaToken;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jompe.optimizer.Objective;

/**
 * Tells this translator from any other, also of the same snapshot version. It goes by the content of the code, since
 * images and package stores give all files one date.
 */
final class ThisBuild {
    private static final String STAMP = stampOf(List.of(ThisBuild.class, Objective.class, JavaToken.class));

    private ThisBuild() {}

    /** Returns a text that changes with the translator, the parsers that it calls, and the JDK. */
    static String stamp() {
        return STAMP;
    }

    /** Returns a checksum of a jar, or of a folder of classes. */
    static long checksumOf(Path code) throws IOException {
        CRC32 checksum = new CRC32();
        try (Stream<Path> paths = Files.walk(code, FOLLOW_LINKS)) {
            for (Path file : paths.filter(Files::isRegularFile).sorted().toList()) {
                checksum.update(Files.readAllBytes(file));
            }
        }
        return checksum.getValue();
    }

    private static String stampOf(List<Class<?>> parts) {
        StringBuilder stamp = new StringBuilder(Runtime.version().toString());
        try {
            for (Class<?> part : parts) {
                CodeSource source = part.getProtectionDomain().getCodeSource();
                stamp.append(' ').append(checksumOf(Path.of(source.getLocation().toURI())));
            }
            return stamp.toString();
        } catch (IOException | URISyntaxException | FileSystemNotFoundException unreadable) {
            return UUID.randomUUID().toString(); // No other process will reuse what this one translates.
        }
    }
}
