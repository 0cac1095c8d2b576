package org.jompe.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jompe.analysis.replay.Printout;
import org.jompe.analysis.replay.Replay;
import org.jompe.analysis.replay.Target;
import org.jompe.analysis.table.Table;
import org.jompe.optimizer.SearchKind;
import org.jompe.translator.files.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "replay", description = "Runs the e-optimizer against a table of measurements.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ReplayCommand implements Callable<Integer> {
    private static final int RUNS = 100;
    private static final int MOST_NOISE = 2;

    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "TABLE.csv", description = "Columns of knobs, then seconds and joules.")
    private Path file;

    @Option(
            names = "--objective",
            paramLabel = "TEXT",
            required = true,
            description = "As in the language, with numbers for bounds: 'E : T < 0.04'.")
    private String objective;

    @Option(names = "--search", paramLabel = "S", description = "guided (the default) or paper.")
    private String search = SearchKind.DEFAULT.name();

    @Option(
            names = "--noise",
            paramLabel = "SIGMA",
            defaultValue = "0.03",
            converter = Share.class,
            description = "Of the lognormal noise on time and on power; by default ${DEFAULT-VALUE}, or 3%%.")
    private double noise;

    @Option(names = "--seed", paramLabel = "N", defaultValue = "1", description = "By default ${DEFAULT-VALUE}.")
    private long seed;

    @Option(names = "--runs", paramLabel = "N", description = "By default " + RUNS + ", or 1 with --trace.")
    private @Nullable Integer runs;

    @Option(
            names = "--executions",
            paramLabel = "N",
            defaultValue = "300",
            description = "In each run; by default ${DEFAULT-VALUE}.")
    private int executions;

    @Option(names = "--trace", description = "Prints the configuration of each execution as CSV, and no scores.")
    private boolean trace;

    @Override
    public Integer call() throws InputException {
        Target target = target();
        SearchKind kind = searchKind();
        Replay.Plan plan = plan();
        Table table = Table.read(file);
        Replay replay = new Replay(table, target, plan);
        PrintWriter err = command.commandLine().getErr();
        for (String heading : table.ignored()) {
            err.println(
                    file + ": warning: the column " + heading + " is ignored; knobs come before seconds and joules");
        }
        if (!table.params().isEmpty()) {
            err.println(file + ": note: these columns are taken as params, which the search sets: "
                    + String.join(", ", table.params()));
            err.println(
                    "  Name a machine's setting threads, mhz, cap or big. Replace repeated runs with one row of their means.");
        }
        if (!replay.isFeasible()) {
            err.println(file + ": warning: no row keeps the bounds, so the one that comes closest counts as best");
        }
        Printout printout = new Printout(replay, command.commandLine().getOut());
        if (trace) {
            printout.trace(kind);
        } else {
            printout.summary(kind);
        }
        return ExitCode.OK;
    }

    private Target target() {
        try {
            return Target.parse(objective);
        } catch (IllegalArgumentException malformed) {
            throw Usage.invalid(command, "--objective", String.valueOf(malformed.getMessage()));
        }
    }

    private SearchKind searchKind() {
        try {
            return SearchKind.valueOf(search.toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException unknown) {
            throw Usage.invalid(command, "--search", "'" + search + "' is neither guided nor paper");
        }
    }

    private Replay.Plan plan() {
        int runCount = runs != null ? runs : trace ? 1 : RUNS;
        Usage.requireShareAtMost(command, "--noise", noise, MOST_NOISE);
        if (runCount < 1 || executions < 1) {
            throw Usage.invalid(command, runCount < 1 ? "--runs" : "--executions", "it must be at least 1");
        }
        return new Replay.Plan(noise, seed, runCount, executions);
    }
}
