package org.jompe.benchmarks.table;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jompe.benchmarks.suite.Contender;
import org.jompe.benchmarks.suite.Library;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The command that measures the cases and prints the table. */
@Command(
        name = "benchmarks",
        description = "Times Jompe beside its peers, and prints a Markdown table of medians, ratios and targets.",
        footer = "%nWith `jmh` as the first argument, the others go to JMH.",
        sortOptions = false)
public final class TableCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "CASE",
            description = "Regular expressions, matched at the start of a case's name or group. Default: all.")
    private List<String> filters = new ArrayList<>();

    @Option(
            names = {"-c", "--contenders"},
            split = ",",
            paramLabel = "NAME",
            description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
    private List<Contender> contenders = new ArrayList<>();

    @Option(
            names = {"-q", "--quick"},
            description = "One round only.")
    private boolean quick;

    @Option(
            names = {"-r", "--rounds"},
            paramLabel = "N",
            description = "Rounds, each with fresh JVMs. Default: ${DEFAULT-VALUE}.")
    private int rounds = 3;

    @Option(
            names = "--minutes",
            paramLabel = "N",
            description = "No round starts that would end later than this. Default: ${DEFAULT-VALUE}.")
    private int minutes = 10;

    @Option(
            names = {"-t", "--threads"},
            paramLabel = "N",
            description = "The team size. Default: ${DEFAULT-VALUE}, which the targets are for.")
    private int threads = 2;

    @Option(names = "-J", paramLabel = "OPTION", description = "An option for the contenders' JVMs, as in -J-Xmx1g.")
    private List<String> jvmOptions = new ArrayList<>();

    @Option(
            names = {"-v", "--verbose"},
            description = "Prints every sample on stderr.")
    private boolean verbose;

    @Option(
            names = {"-l", "--list"},
            description = "Lists the cases and their groups.")
    private boolean list;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (rounds < 1 || threads < 2) {
            throw usage("--rounds must be at least 1, and --threads at least 2");
        }
        List<Case> cases = selectedCases();
        PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        if (list) {
            cases.forEach(subject ->
                    out.printf("%-10s %s%n", subject.group().name().toLowerCase(Locale.ROOT), subject.name()));
            return 0;
        }
        Twins twins = new Twins();
        Set<Contender> chosen = contenders.isEmpty() ? EnumSet.allOf(Contender.class) : EnumSet.copyOf(contenders);
        List<String> omissions = build(twins, chosen);
        omissions.forEach(System.err::println);
        List<Samples> results = cases.stream()
                .map(subject -> new Samples(
                        subject,
                        subject.contenders().stream().filter(chosen::contains).toList()))
                .filter(samples -> !samples.contenders.isEmpty())
                .toList();
        if (results.isEmpty()) {
            throw usage("none of these contenders runs any of these cases");
        }
        int done = new Rounds(new Launcher(twins, jvmOptions, true), System.err, verbose)
                .run(results, quick ? 1 : rounds, Duration.ofMinutes(minutes));
        out.printf(
                "%s %s, %d threads on %d CPUs, %s.%n",
                System.getProperty("java.vm.name"),
                Runtime.version(),
                threads,
                Runtime.getRuntime().availableProcessors(),
                done == 1 ? "1 round" : done + " rounds");
        omissions.forEach(out::println);
        out.print(Markdown.of(results));
        return 0;
    }

    private List<Case> selectedCases() {
        List<Case> all = Cases.all(threads);
        for (String filter : filters) {
            if (all.stream().noneMatch(subject -> matches(filter, subject))) {
                throw usage("no case matches `" + filter + "`; --list shows them");
            }
        }
        return all.stream()
                .filter(subject -> filters.isEmpty() || filters.stream().anyMatch(filter -> matches(filter, subject)))
                .toList();
    }

    private boolean matches(String filter, Case subject) {
        try {
            Pattern pattern = Pattern.compile(filter, Pattern.CASE_INSENSITIVE);
            return pattern.matcher(subject.name()).lookingAt()
                    || pattern.matcher(subject.group().name()).matches();
        } catch (PatternSyntaxException e) {
            throw usage("`" + filter + "` is no regular expression: " + e.getDescription());
        }
    }

    /** Builds the chosen C contenders, removes those that cannot be built, and returns what is left out and why. */
    private static List<String> build(Twins twins, Set<Contender> chosen) throws InterruptedException {
        List<String> omissions = new ArrayList<>();
        for (Library library : chosen.stream()
                .map(contender -> contender.library)
                .filter(Library::isNative)
                .distinct()
                .toList()) {
            twins.build(library).ifPresent(reason -> {
                chosen.removeIf(contender -> contender.library == library);
                omissions.add("Left out " + library.name().toLowerCase(Locale.ROOT) + ": " + reason + ".");
            });
        }
        if (!Usage.isAvailable()) {
            omissions.add("Left out the paced and idle cases: they need Linux's /proc/self/schedstat.");
        }
        return omissions;
    }

    private ParameterException usage(String message) {
        return new ParameterException(new CommandLine(this), message);
    }
}
