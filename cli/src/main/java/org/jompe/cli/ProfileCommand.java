package org.jompe.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jompe.analysis.launch.JavaCommand;
import org.jompe.analysis.launch.Reprieve;
import org.jompe.analysis.profile.Profile;
import org.jompe.analysis.profile.ProfileReader;
import org.jompe.analysis.profile.Restriction;
import org.jompe.analysis.profile.recording.Profiler;
import org.jompe.analysis.profile.view.Comparison;
import org.jompe.analysis.profile.view.Output;
import org.jompe.translator.files.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "profile",
        description =
                "Shows where a Java program's energy goes. The streams and the exit status are the program's own.",
        customSynopsis = {
            "jompe profile [OPTION]... -- java ...",
            "       jompe profile [OPTION]... --from SAVED.json",
            "       jompe profile [OPTION]... --compare BEFORE.json AFTER.json..."
        },
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ProfileCommand implements Callable<Integer> {

    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "java ...", hidden = true)
    private List<String> words = List.of();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Writes a page (.html), a saved profile (.json), collapsed stacks (.collapsed) or the summary"
                    + " (.txt, or - for stdout). May be repeated. A run's summary otherwise goes to stderr.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--region", paramLabel = "NAME", description = "Only what is spent within this region.")
    private @Nullable String region;

    @Option(names = "--method", paramLabel = "NAME", description = "Only this method, and what it calls.")
    private @Nullable String method;

    @Option(
            names = "--source",
            paramLabel = "DIR",
            description = "Where the page's sources are; by default near the class path and here. May be repeated.")
    private List<Path> sourceFolders = new ArrayList<>();

    @Option(names = "--from", paramLabel = "SAVED.json", description = "Shows a saved profile.")
    private @Nullable Path saved;

    @Option(
            names = "--compare",
            paramLabel = "FILE.json",
            arity = "2..*",
            hideParamSyntax = true,
            description = "Compares two or more saved profiles with the first.")
    private List<Path> compared = new ArrayList<>();

    private final List<Output> outputs = new ArrayList<>();
    private boolean toStandardOutput;

    @Override
    public Integer call() throws InputException, InterruptedException {
        if ((words.isEmpty() ? 0 : 1) + (saved == null ? 0 : 1) + (compared.isEmpty() ? 0 : 1) != 1) {
            throw new ParameterException(command.commandLine(), "Give one of: -- java ..., --from and --compare");
        }
        checkFiles();
        if (saved != null) {
            show(load(saved), toStandardOutput || outputs.isEmpty());
        } else if (!compared.isEmpty()) {
            compare();
        } else {
            Reprieve reprieve = new Reprieve();
            try (reprieve) {
                return run();
            }
        }
        return ExitCode.OK;
    }

    private void checkFiles() throws InputException {
        toStandardOutput = files.removeIf(Path.of("-")::equals);
        Inputs inputs = new Inputs(command).add("the file of --from", saved);
        compared.forEach(file -> inputs.add("a file of --compare", file));
        files.forEach(file -> inputs.protectFrom("--output", file));
        try {
            files.forEach(file -> outputs.add(new Output(file)));
        } catch (IllegalArgumentException unknownEnding) {
            throw Usage.invalid(command, "--output", String.valueOf(unknownEnding.getMessage()));
        }
        for (Output output : outputs) {
            if (!compared.isEmpty() && !output.takesComparison()) {
                throw Usage.invalid(command, "--output", "a comparison is written as .html or .txt");
            }
            output.check();
        }
        for (Path folder : sourceFolders) {
            if (!Files.exists(folder)) {
                throw InputException.at(folder, "no such file or folder");
            }
        }
    }

    /** A fault of ours is told here, because after Ctrl-C the JVM ends as soon as this returns. */
    private int run() throws InterruptedException {
        int status = ExitCode.OK;
        try {
            Profiler.Outcome outcome = Profiler.run(JavaCommand.of(words));
            status = outcome.status();
            if (outcome.profile().isPresent()) {
                return showRun(outcome.profile().get()) || status != ExitCode.OK ? status : Jompe.BAD_INPUT;
            }
            err().println("jompe: no profile, since the JVM did not start, or was halted or killed");
        } catch (InputException fault) {
            err().println(fault.getMessage());
        }
        return status != ExitCode.OK ? status : Jompe.BAD_INPUT;
    }

    /** A mistyped name must not cost the user the run, so the whole profile is then shown. */
    private boolean showRun(Profile whole) throws InputException {
        Profile profile = whole;
        String mistake = "";
        try {
            profile = new Restriction(region, method).apply(whole);
        } catch (Restriction.NoMatchException unknown) {
            mistake = "jompe: " + unknown.getMessage() + ". The whole profile is shown instead.";
        }
        if (!toStandardOutput) {
            err().println();
            err().println(Output.textOf(profile).stripTrailing());
        }
        show(profile, toStandardOutput);
        if (!mistake.isEmpty()) {
            err().println(mistake);
        }
        return mistake.isEmpty();
    }

    private void show(Profile profile, boolean printed) throws InputException {
        if (printed) {
            print(Output.textOf(profile));
        }
        for (Output output : outputs) {
            output.write(profile, sourceFolders, err());
        }
    }

    private void compare() throws InputException {
        List<Comparison.Entry> entries = new ArrayList<>();
        for (Path file : compared) {
            entries.add(new Comparison.Entry(file.toString(), load(file)));
        }
        Comparison comparison = new Comparison(entries);
        if (toStandardOutput || outputs.isEmpty()) {
            print(Output.textOf(comparison));
        }
        for (Output output : outputs) {
            output.write(comparison, err());
        }
    }

    private Profile load(Path file) throws InputException {
        try {
            return new Restriction(region, method).apply(ProfileReader.read(file));
        } catch (Restriction.NoMatchException unknown) {
            throw InputException.at(file, String.valueOf(unknown.getMessage()));
        }
    }

    private void print(String text) {
        command.commandLine().getOut().append(text).flush();
    }

    private PrintWriter err() {
        return command.commandLine().getErr();
    }
}
