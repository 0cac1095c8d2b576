package org.jompe.benchmarks.soak;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command that runs the soak. It exits with 1 after a wrong result, a hang or a leak. */
@Command(
        name = "soak",
        description = "Runs random constructs from many callers, and checks results, progress, threads and heap.",
        sortOptions = false)
public final class SoakCommand implements Callable<Integer> {
    @Parameters(
            arity = "0..1",
            paramLabel = "DURATION",
            converter = DurationConverter.class,
            description = "Such as 30s, 10m or 2h. Default: 10m.")
    private Duration duration = Duration.ofMinutes(10);

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides the trials, though not their timing. Default: a new one.")
    private long seed = new SplittableRandom().nextInt(Integer.MAX_VALUE);

    @Option(
            names = "--only",
            paramLabel = "REGEX",
            description = "Only the scenarios whose names, in lower case, contain a match.")
    private Pattern only = Pattern.compile("");

    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    public static void main(String[] args) {
        System.exit(new CommandLine(new SoakCommand()).execute(args));
    }

    @Override
    public Integer call() throws InterruptedException {
        CommandLine command = spec.commandLine();
        List<Scenario> scenarios = Stream.of(Scenario.values())
                .filter(scenario ->
                        only.matcher(scenario.name().toLowerCase(Locale.ROOT)).find())
                .toList();
        if (scenarios.isEmpty()) {
            throw new ParameterException(
                    command,
                    "--only matches none of "
                            + List.of(Scenario.values()).toString().toLowerCase(Locale.ROOT));
        }
        command.getErr().println("Soaking with seed " + seed);
        boolean sound = new Soak(seed, scenarios, command.getOut(), command.getErr()).run(duration);
        command.getOut().println((sound ? "Passed" : "FAILED") + " with seed " + seed + ".");
        return sound ? 0 : 1;
    }

    static final class DurationConverter implements CommandLine.ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            if (!text.matches("[1-9]\\d{0,5}[smh]")) {
                throw new CommandLine.TypeConversionException("`" + text + "` is no duration, such as 30s, 10m or 2h");
            }
            return Duration.parse("PT" + text);
        }
    }
}
