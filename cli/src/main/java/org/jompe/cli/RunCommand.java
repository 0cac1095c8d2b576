package org.jompe.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jompe.cli.run.ClassPath;
import org.jompe.cli.run.Launch;
import org.jompe.cli.run.Program;
import org.jompe.translator.files.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Translates, compiles and runs a program. The exit status is the program's own.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RunCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "FILE.java|DIR", description = "A source file, or a folder of them.")
    private Path source;

    @Parameters(index = "1..*", paramLabel = "ARGS", description = "Passed to the program as they are.")
    private List<String> arguments = List.of();

    @Option(names = "--main", paramLabel = "CLASS", description = "The class to run, where several have a main method.")
    private @Nullable String mainClass;

    @Option(
            names = {"-cp", "--class-path"},
            paramLabel = "PATH",
            description = "The program's libraries, as for java.")
    private String libraries = "";

    @Mixin
    private EncodingOption encoding;

    @Override
    public Integer call() throws InputException, InterruptedException {
        ClassPath classPath = ClassPath.ofRuntime().plus(ClassPath.parse(libraries));
        return Launch.run(new Program(source, encoding.charset, classPath, mainClass), arguments);
    }
}
