package org.jompe.analysis.flags;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import org.jompe.analysis.launch.StandardInput;
import org.jompe.platform.KnobPolicy;
import org.jompe.platform.Platform;
import org.jompe.platform.meter.Estimate;
import org.jompe.platform.meter.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class ProgramBenchTest {
    private static final StandardInput NO_INPUT = new StandardInput(Optional.empty(), false);
    private static final double AMPLE = 600;

    /** Its joules are CPU seconds. */
    private static final ChildMeter CPU = new ChildMeter.Estimated(Estimate.ofWatts(0, 1, 1));

    @TempDir
    Path folder;

    @Test
    void everyRunGetsTheInputAndOnlyAChangedResultCounts() throws Exception {
        Path input = Files.writeString(folder.resolve("in put"), "text");
        Bench bench = bench(new Program(
                Echo.command("-Dinput=text"), new StandardInput(Optional.of(input), false), List.of(), CPU));
        assertThat(run(bench, "-Dharmless=1")).isInstanceOf(Sample.class);
        assertThat(run(bench, "-Danswer=41"))
                .isEqualTo(
                        new Fault(Fault.Kind.CHANGED_OUTPUT, "changed the line \"answer # at #\" of standard output"));
        assertThat(run(bench, "-Dcrash=true").toString()).contains("CRASHED", "status 1", "as asked");
    }

    @Test
    void aWrittenFileMustBeWrittenAgainAndTheSame() throws Exception {
        Path file = folder.resolve("out");
        Bench bench = bench(new Program(Echo.command("-Dfile=" + file), NO_INPUT, List.of(file), CPU));
        assertThat(run(bench, "-Dcontent=wrong").toString()).contains("CHANGED_OUTPUT");
        assertThat(run(bench, "-Dlazy=true").toString()).contains("is written");
    }

    @Test
    void aHangIsStoppedAndTheBudgetIsNotBlamedOnFlags() throws Exception {
        var program = new Program(Echo.command("-Dsleep=600000"), NO_INPUT, List.of(), CPU);
        assertThat(program.run(FlagSet.NONE, 0.05).outcome().toString()).contains("TOO_SLOW");
        assertThat(bench(program).run(FlagSet.NONE, AMPLE, 0.05).outcome()).isEqualTo(Fault.OUT_OF_TIME);
    }

    @Test
    void aProgramThatFailsByItselfIsAnError() throws Exception {
        Bench bench = bench(new Program(Echo.command("-Dcrash=true"), NO_INPUT, List.of(), CPU));
        assertThatThrownBy(() -> run(bench, "-Dharmless=1")).hasMessageContainingAll("without any added", "as asked");
    }

    @Test
    void theEstimateCountsTheChildsCpuTimeAndNotItsSleep() throws Exception {
        var program = new Program(Echo.command("-Dsleep=600", "-Xint"), NO_INPUT, List.of(), CPU);
        Sample sample = (Sample) program.run(FlagSet.NONE, AMPLE).outcome();
        assertThat(sample.joules()).isBetween(0.001, sample.seconds() - 0.3);
    }

    @Test
    void aCounterThatAdvancesAtAKnownRateGivesThatPower() throws Exception {
        Path zone = Files.createDirectories(folder.resolve("sys/class/powercap/intel-rapl:0"));
        Files.writeString(zone.resolve("name"), "package-0\n");
        Files.writeString(zone.resolve("max_energy_range_uj"), "262143328850\n");
        long start = System.nanoTime();
        Path counter = Files.writeString(zone.resolve("energy_uj"), "1\n");
        var ticker = Executors.newSingleThreadScheduledExecutor();
        var ticking =
                ticker.scheduleAtFixedRate(() -> write(counter, (System.nanoTime() - start) / 50), 1, 1, MILLISECONDS);
        try (Platform platform = Platform.open(folder.resolve("sys"), KnobPolicy.NONE)) {
            var program = new Program(Echo.command("-Dsleep=200"), NO_INPUT, List.of(), ChildMeter.on(platform));
            assertThat(program.meter().source().kind()).isEqualTo(Source.Kind.MEASURED);
            // On a loaded machine the ticker may be late for some runs, so one good one is enough.
            double watts = 0;
            for (int tries = 0; tries < 50 && Math.abs(watts - 20) > 0.5; tries++) {
                watts = Goal.POWER.of((Sample) program.run(FlagSet.NONE, AMPLE).outcome());
            }
            assertThat(watts).isCloseTo(20, within(0.5));
        } finally {
            ticking.cancel(false);
            ticker.shutdown();
            assertThat(ticker.awaitTermination(1, MINUTES)).isTrue();
        }
    }

    /** The meter keeps the file open, so it is overwritten in place, and never gets shorter. */
    private static void write(Path counter, long microjoules) {
        try {
            Files.writeString(counter, microjoules + "\n", StandardOpenOption.WRITE);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Bench bench(Program program) {
        return new ProgramBench(program, System.nanoTime(), warning -> {});
    }

    private static Outcome run(Bench bench, String option) throws Exception {
        return bench.run(new FlagSet(List.of(option)), AMPLE, AMPLE).outcome();
    }
}
