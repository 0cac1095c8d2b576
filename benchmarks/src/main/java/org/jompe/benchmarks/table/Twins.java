package org.jompe.benchmarks.table;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jompe.benchmarks.suite.Library;

/** The C twins, built in a temporary folder for each OpenMP library by the compiler that it belongs to. */
final class Twins {
    private static final List<String> SOURCES =
            List.of("twins.h", "twins.c", "overheads.c", "tasks.c", "loops.c", "multigrid.c", "nbody.c", "lu.c");
    private static final String ALL_TEXT = SOURCES.stream().map(Twins::source).collect(Collectors.joining());

    private final Path folder;

    Twins() throws IOException {
        folder = temporary(Files.createTempDirectory("jompe-twins"));
        for (String name : SOURCES) {
            Files.writeString(temporary(folder.resolve(name)), source(name));
        }
    }

    static boolean has(String function) {
        return ALL_TEXT.contains("double " + function + "(");
    }

    /** Builds the twins for a library, and returns why not if it cannot. */
    Optional<String> build(Library library) throws InterruptedException {
        List<String> command = new ArrayList<>(
                library == Library.LIBGOMP ? List.of("gcc", "-fopenmp") : List.of("clang", "-fopenmp=libomp"));
        command.addAll(List.of(
                "-O3",
                "-march=native",
                "-rdynamic",
                "-o",
                temporary(program(library)).toString()));
        SOURCES.stream().filter(name -> name.endsWith(".c")).forEach(command::add);
        command.addAll(List.of("-ldl", "-lm"));
        try {
            Process compiler = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
            List<String> messages = compiler.inputReader().lines().toList();
            if (compiler.waitFor() == 0) {
                return Optional.empty();
            }
            return Optional.of(command.get(0) + " failed: "
                    + messages.stream()
                            .filter(line -> line.contains("error"))
                            .findFirst()
                            .orElse("no message"));
        } catch (IOException e) {
            return Optional.of(command.get(0) + " is not installed");
        }
    }

    Path program(Library library) {
        return folder.resolve("twins-" + library);
    }

    /** Files go in reverse order, so before their folder, and at Ctrl-C too. */
    private static Path temporary(Path file) {
        file.toFile().deleteOnExit();
        return file;
    }

    private static String source(String name) {
        try (InputStream text = Objects.requireNonNull(Twins.class.getResourceAsStream(name), name)) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
