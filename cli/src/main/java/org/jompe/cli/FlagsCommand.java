package org.jompe.cli;

import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jompe.analysis.file.ResultFile;
import org.jompe.analysis.flags.Findings;
import org.jompe.analysis.flags.FlagList;
import org.jompe.analysis.flags.FlagStudy;
import org.jompe.analysis.flags.Goal;
import org.jompe.analysis.launch.ChildPlatform;
import org.jompe.analysis.launch.JavaCommand;
import org.jompe.platform.Platform;
import org.jompe.translator.files.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "flags",
        description = "Finds the JVM flags under which a program uses least energy, time or power.",
        showEndOfOptionsDelimiterInUsageHelp = true,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FlagsCommand implements Callable<Integer> {
    private static final Duration LEAST_BUDGET = Duration.ofSeconds(5);

    @Spec
    private CommandSpec command;

    @Option(names = "--goal", paramLabel = "G", description = "energy (the default), time or power.")
    private String goal = "energy";

    @Option(
            names = "--budget",
            paramLabel = "TIME",
            defaultValue = "10m",
            description = "The most to take, such as 90s, 20m or 2h; by default ${DEFAULT-VALUE}.")
    private String budget;

    @Option(names = "--flags", paramLabel = "FILE", description = "Your own list of flags, one a line.")
    private @Nullable Path listFile;

    @Option(names = "--flag", paramLabel = "LINE", description = "A line of your own list: --flag=-Xmx1g.")
    private List<String> lines = new ArrayList<>();

    @Option(names = "--list", description = "Prints the flags that would be studied, and stops.")
    private boolean listOnly;

    @Option(names = "--input", paramLabel = "FILE", description = "The program's standard input; - for this one's.")
    private @Nullable Path input;

    @Option(names = "--writes", paramLabel = "FILE", description = "A file of the program's that must not change.")
    private List<Path> written = new ArrayList<>();

    @Option(names = "--state", paramLabel = "FILE", description = "Keeps the runs there, also after the study ends.")
    private @Nullable Path state;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Also writes a .html page or a .json file.")
    private List<Path> outputs = new ArrayList<>();

    @Option(names = "--json", description = "Prints JSON instead of text.")
    private boolean json;

    @Parameters(paramLabel = "java ...", arity = "1..*", hideParamSyntax = true, description = "The command to study.")
    private List<String> words;

    @Override
    public Integer call() throws InputException, InterruptedException {
        checkFiles();
        var study = new FlagStudy(
                JavaCommand.of(words),
                list(),
                goal(),
                budget(),
                Optional.ofNullable(input),
                written,
                Optional.ofNullable(state));
        PrintWriter err = command.commandLine().getErr();
        if (listOnly) {
            print(study.preview(err).toString());
            return ExitCode.OK;
        }
        try (Platform platform = ChildPlatform.open()) {
            long uptime = TimeUnit.MILLISECONDS.toNanos(
                    ManagementFactory.getRuntimeMXBean().getUptime());
            report(study.run(platform, err, hasTerminal(), System.nanoTime() - uptime));
        }
        return ExitCode.OK;
    }

    @SuppressWarnings("SystemConsoleNull") // Only JDK 22 to 24 always have a console, and then a log gets more lines.
    private static boolean hasTerminal() {
        return System.console() != null;
    }

    private void report(Findings findings) throws InputException {
        print(json ? findings.json() : findings.text());
        for (Path output : outputs) {
            String text = hasEnding(output, ".json") ? findings.json() : findings.page();
            ResultFile.write(
                    output, Findings.FORMAT, text, command.commandLine().getErr()::println);
        }
    }

    private void print(String text) {
        PrintWriter out = command.commandLine().getOut();
        text.lines().forEach(out::println);
    }

    /** A study is long, so this is found out before it. */
    private void checkFiles() throws InputException {
        Inputs inputs = new Inputs(command).add("the file of --input", input).add("the file of --flags", listFile);
        if (state != null) {
            inputs.protectFrom("--state", state);
            inputs.add("the file of --state", state);
        }
        written.forEach(file -> inputs.protectFrom("--writes", file));
        written.forEach(file -> inputs.add("a file of --writes", file));
        for (Path output : outputs) {
            inputs.protectFrom("--output", output);
            checkOutput(output);
        }
    }

    private void checkOutput(Path output) throws InputException {
        if (!hasEnding(output, ".json") && !hasEnding(output, ".html")) {
            throw Usage.invalid(command, "--output", "'" + output + "' ends in neither .html nor .json");
        }
        ResultFile.requireWritable(output);
    }

    private static boolean hasEnding(Path file, String ending) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }

    private FlagList list() throws InputException {
        if (listFile == null) {
            return lines.isEmpty() ? FlagList.builtIn() : FlagList.parse("--flag", lines);
        }
        if (!lines.isEmpty()) {
            throw Usage.invalid(command, "--flag", "the list is already in " + listFile);
        }
        return FlagList.read(listFile);
    }

    private Goal goal() {
        try {
            return Goal.valueOf(goal.toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException unknown) {
            throw Usage.invalid(command, "--goal", "'" + goal + "' is none of energy, time and power");
        }
    }

    private Duration budget() {
        Matcher parts = Pattern.compile("(\\d{1,5}(?:[.,]\\d+)?) ?(s|m|min|h)?").matcher(budget);
        if (!parts.matches()) {
            throw Usage.invalid(command, "--budget", "'" + budget + "' is no time such as 90s, 20m or 2h");
        }
        int unit = parts.group(2) == null || parts.group(2).equals("s")
                ? 1
                : parts.group(2).equals("h") ? 3600 : 60;
        Duration time = Duration.ofSeconds(
                (long) (unit * Double.parseDouble(parts.group(1).replace(',', '.'))));
        if (time.compareTo(LEAST_BUDGET) < 0) {
            throw Usage.invalid(command, "--budget", "it must be at least " + LEAST_BUDGET.toSeconds() + "s");
        }
        return time;
    }
}
