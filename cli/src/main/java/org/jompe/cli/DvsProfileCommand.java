package org.jompe.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jompe.analysis.dvs.profile.Profile;
import org.jompe.analysis.dvs.profile.ProfilePrintout;
import org.jompe.analysis.dvs.profile.Profiler;
import org.jompe.analysis.dvs.profile.Subject;
import org.jompe.analysis.file.ResultFile;
import org.jompe.analysis.launch.StandardInput;
import org.jompe.cli.run.Program;
import org.jompe.platform.Platform;
import org.jompe.platform.knob.Knob;
import org.jompe.translator.files.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "profile",
        description = "Runs a program at each frequency, and stores what its loops and calls take.",
        footer = "%nOptions go before the source. Set JOMPE_KNOBS=system, or JOMPE_PLATFORM=simulated:desktop.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DvsProfileCommand implements Callable<Integer> {
    static final String DEFAULT_FILE = "dvs-profile.json";

    @Spec
    private CommandSpec command;

    @Mixin
    private ProgramOptions options;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            defaultValue = DEFAULT_FILE,
            description = "Default: ${DEFAULT-VALUE}.")
    private Path output;

    @Option(names = "--cores", description = "Compares performance and efficiency cores, instead of frequencies.")
    private boolean cores;

    @Option(names = "--steps", paramLabel = "N", description = "Uses only so many frequencies, evenly spread.")
    private int steps = Integer.MAX_VALUE;

    @Option(names = "--input", paramLabel = "FILE", description = "Each run's standard input; - for this one's.")
    private @Nullable Path input;

    @Override
    public Integer call() throws InputException, InterruptedException {
        if (steps < 2) {
            throw Usage.invalid(command, "--steps", "it must be at least 2");
        }
        new Inputs(command)
                .add("the source", options.source)
                .add("the file of --input", input)
                .protectFrom("--output", output);
        ResultFile.requireWritable(output);
        PrintWriter err = command.commandLine().getErr();
        Knob.Kind knob = cores ? Knob.Kind.CORE_TYPE : Knob.Kind.FREQUENCY;
        Profile profile;
        try (Platform platform = Platform.open()) {
            profile = Profiler.profile(subject(), platform, knob, steps, err::println);
        }
        profile.write(output, err::println);
        ProfilePrintout.print(profile, command.commandLine().getOut());
        err.println("Wrote " + output + ", for `jompe dvs select`.");
        return ExitCode.OK;
    }

    private Subject subject() throws InputException {
        Program program = options.program();
        List<String> javaOptions = Pattern.compile("\\s+")
                .splitAsStream(Objects.requireNonNullElse(System.getenv("JAVA_OPTS"), ""))
                .filter(word -> !word.isEmpty())
                .toList();
        return new Subject(
                program.source(),
                program.encoding(),
                (texts, libraries, classes) -> program.using(libraries).compileInto(classes, texts),
                javaOptions,
                options.arguments,
                StandardInput.of(
                        Optional.ofNullable(input), command.commandLine().getErr()::println));
    }
}
