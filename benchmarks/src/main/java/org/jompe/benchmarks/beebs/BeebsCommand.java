package org.jompe.benchmarks.beebs;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jompe.jmh.EnergyProfiler;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command that runs the workloads under the energy profiler, with JMH's own output on stderr. */
@Command(
        name = "beebs",
        description = "Prints a Markdown table of BEEBS's time and energy, with and without directives.",
        footer = "%nFor other settings, use `jmh beebs -prof energy`.")
public final class BeebsCommand implements Callable<Integer> {
    @Option(
            names = {"-q", "--quick"},
            description = "One fork of each benchmark, not two.")
    private boolean quick;

    @Override
    public Integer call() throws IOException {
        Runner runner = new Runner(options(), OutputFormatFactory.createFormatInstance(System.err, VerboseMode.NORMAL));
        try {
            new PrintStream(System.out, true, StandardCharsets.UTF_8).print(BeebsTable.of(runner.run()));
            return 0;
        } catch (RunnerException failure) {
            throw new IOException(failure.getMessage(), failure);
        }
    }

    private Options options() {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(Workload.class.getPackageName()))
                .addProfiler(EnergyProfiler.class)
                .shouldFailOnError(true);
        return (quick ? options.forks(1) : options).build();
    }
}
