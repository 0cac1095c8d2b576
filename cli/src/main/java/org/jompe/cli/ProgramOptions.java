package org.jompe.cli;

import java.nio.file.Path;
import java.util.List;
import org.jompe.cli.run.ClassPath;
import org.jompe.cli.run.Program;
import org.jompe.translator.files.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** How every command that runs sources is told the program. The command has to stop at its first positional argument. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ProgramOptions {
    @Parameters(index = "0", paramLabel = "FILE.java|DIR", description = "A source file, or a folder of them.")
    Path source;

    @Parameters(index = "1..*", paramLabel = "ARGS", description = "Passed to the program as they are.")
    List<String> arguments = List.of();

    @Option(names = "--main", paramLabel = "CLASS", description = "The class to run, where several have a main method.")
    private @Nullable String mainClass;

    @Option(
            names = {"-cp", "--class-path"},
            paramLabel = "PATH",
            description = "The program's libraries, as for java.")
    private String libraries = "";

    @Mixin
    private EncodingOption encoding;

    Program program() throws InputException {
        return new Program(source, encoding.charset, ClassPath.ofRuntime().plus(ClassPath.parse(libraries)), mainClass);
    }
}
