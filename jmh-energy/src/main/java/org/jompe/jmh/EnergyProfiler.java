package org.jompe.jmh;

import java.io.File;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jompe.platform.PlatformOptions;
import org.jompe.platform.SettingException;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.ExternalProfiler;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;

/**
 * Adds joules per operation, watts, the energy-delay product and CPU time to a benchmark's results. Ask for it with
 * {@code -prof energy}, or with {@code OptionsBuilder.addProfiler(EnergyProfiler.class)}.
 *
 * <p>It measures within the benchmark's JVM. It is an external profiler as well only to give that JVM its options.
 */
public class EnergyProfiler implements InternalProfiler, ExternalProfiler {
    private static final String FORKED = "jompe.jmh.forked";

    private final ProfilerOptions options;
    private @Nullable Trial trial;

    /** Creates the profiler with the default options. */
    public EnergyProfiler() {
        options = ProfilerOptions.DEFAULT;
    }

    /**
     * Creates the profiler with options such as {@code idle;unit=J}.
     *
     * @throws ProfilerException for {@code help}, and for a bad option or setting
     */
    public EnergyProfiler(String options) throws ProfilerException {
        this.options = ProfilerOptions.parse(options);
        checkSettings();
        Workers.install();
    }

    private static void checkSettings() throws ProfilerException {
        try {
            PlatformOptions.fromSettings();
        } catch (SettingException mistake) {
            // A fork drops a profiler that fails, and says nothing.
            if (Boolean.getBoolean(FORKED)) {
                System.err.println("energy: error: " + mistake.getMessage());
            }
            throw new ProfilerException(mistake.getMessage());
        }
    }

    @Override
    public String getDescription() {
        return "-prof energy: Joules per operation, watts and CPU time, from a hardware meter or else estimated";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        if (trial == null) {
            trial = new Trial(benchmark, options);
        }
        trial.beginIteration();
    }

    @Override
    public Collection<? extends Result<?>> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        return Objects.requireNonNull(trial).endIteration(result);
    }

    @Override
    public Collection<String> addJVMOptions(BenchmarkParams benchmark) {
        List<String> added = new ArrayList<>(Workers.jvmOptions(benchmark.getJvmArgs()));
        added.add("-D" + FORKED + "=true");
        added.add("--enable-native-access=ALL-UNNAMED"); // For the meters that need JNA.
        return added;
    }

    @Override
    public Collection<String> addJVMInvokeOptions(BenchmarkParams benchmark) {
        return List.of();
    }

    @Override
    public void beforeTrial(BenchmarkParams benchmark) {}

    @Override
    public Collection<? extends Result<?>> afterTrial(BenchmarkResult result, long pid, File out, File err) {
        return List.of();
    }

    @Override
    public boolean allowPrintOut() {
        return true;
    }

    @Override
    public boolean allowPrintErr() {
        return true;
    }
}
