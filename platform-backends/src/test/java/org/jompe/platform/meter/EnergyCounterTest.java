package org.jompe.platform.meter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.jompe.platform.FakeMachine.RANGE;
import static org.jompe.platform.FakeMachine.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jompe.platform.FakeMachine;
import org.jompe.platform.host.Host;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Counters that wrap, stall, tick coarsely and reset, on a clock that the test moves. */
class EnergyCounterTest {
    private static final long DRAM_RANGE = 65_712_999_613L;

    private final AtomicLong nanos = new AtomicLong();
    private final AtomicInteger clockReadings = new AtomicInteger();
    private FakeMachine machine;
    private Path socket;
    private HardwareMeter meter;

    @BeforeEach
    void build(@TempDir Path root) throws IOException {
        machine = new FakeMachine(root);
        socket = machine.zone("intel-rapl:0", "package-0", 1_000_000);
    }

    @AfterEach
    void close() {
        meter.close();
    }

    /** The faults of JoularJX (negative energy at a wrap) and PowerJoular (DRAM unwrapped with the wrong range). */
    @Test
    void eachZoneUnwrapsWithItsOwnRange() throws IOException {
        write(socket, RANGE - 1_000_000);
        Path dram = machine.zone("intel-rapl:0:0", "dram", DRAM_RANGE - 2_000_000, DRAM_RANGE);
        double start = discover();

        write(socket, 4_000_000);
        write(dram, 8_000_000);

        assertThat(meter.joulesSince(start)).isCloseTo(15, within(1e-6));
    }

    @Test
    void wrapsBetweenTwoReadingsAreCaughtByPolling() throws Exception {
        machine.zone("intel-rapl:0", "package-0", 0, 10_000_000);
        double start = discover();

        for (int step = 1; step <= 5; step++) {
            write(socket, step * 7_000_000 % 10_000_000);
            // A poll reads the clock at most twice, so the third reading from now belongs to a later, whole poll.
            for (int enough = clockReadings.get() + 3; clockReadings.get() < enough; ) {
                Thread.sleep(1);
            }
        }

        assertThat(meter.joulesSince(start)).isEqualTo(35);
    }

    @Test
    void aResetIsNotTakenForAWrap() throws IOException {
        write(socket, RANGE / 2);
        discover();

        write(socket, 5);

        assertThat(meter.joules()).isNaN();
        assertThat(meter.fault()).contains(socket + " was reset");
    }

    /** Kepler trusted RAPL under KVM. */
    @Test
    void aStalledCounterIsUnknownAndThenGivenUp() throws IOException {
        double start = discover();

        pass(100);
        assertThat(meter.joulesSince(start)).isNaN();
        assertThat(meter.fault()).isNull();

        pass(3000);
        assertThat(meter.joules()).isNaN();
        assertThat(meter.fault()).contains(socket + " does not advance");
    }

    /** CodeCarbon extrapolated short samples, where the whole interval is one difference. */
    @Test
    void aLongGapBetweenReadingsIsNeitherAStallNorATick() throws IOException {
        double start = discover();

        pass(60_000);
        write(socket, 3_000_000);

        assertThat(meter.joulesSince(start)).isEqualTo(2);
        assertThat(meter.resolutionSeconds()).isEqualTo(0.001);
    }

    @Test
    void aCoarseCounterStatesItsResolution() throws IOException {
        discover();

        pass(900);
        meter.joules();
        write(socket, 3_000_000);
        meter.joules();

        assertThat(meter.resolutionSeconds()).isEqualTo(0.9);
    }

    @Test
    void deadAndVanishedSideCountersLeaveTheTotalAlone() throws IOException {
        machine.zone("intel-rapl:0:0", "dram", 0);
        Path cores = machine.zone("intel-rapl:0:1", "core", 500_000);
        double start = discover();

        Files.delete(cores);
        pass(3000);
        write(socket, 3_000_000);

        assertThat(meter.joulesByDomain()).containsOnlyKeys(Domain.PACKAGE);
        assertThat(meter.joulesSince(start)).isEqualTo(2);
    }

    @Test
    void aCounterThatIsReplacedIsFollowed() throws IOException {
        double start = discover();

        Files.move(write(socket.resolveSibling("next"), 3_000_000), socket, StandardCopyOption.ATOMIC_MOVE);
        pass(2);

        assertThat(meter.joulesSince(start)).isEqualTo(2);
    }

    @Test
    void anInterruptedReaderDoesNotCloseTheCounter() throws IOException {
        double start = discover();
        write(socket, 3_000_000);

        Thread.currentThread().interrupt();
        meter.joules();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(meter.joulesSince(start)).isEqualTo(2);
    }

    @Test
    void concurrentReadersCountAWrapOnce() throws IOException {
        write(socket, RANGE - 1_000_000);
        double start = discover();
        write(socket, 1_000_000);

        assertThat(IntStream.range(0, 64)
                        .mapToObj(reader -> CompletableFuture.supplyAsync(() -> meter.joulesSince(start)))
                        .toList())
                .allSatisfy(joules -> assertThat(joules.join()).isCloseTo(2, within(1e-6)));
    }

    /** Makes the meter, and returns its first reading. */
    private double discover() throws IOException {
        meter = Powercap.discover(new Host(machine.sysfs(), () -> {
            clockReadings.incrementAndGet();
            return nanos.get();
        }));
        return meter.joules();
    }

    private void pass(long millis) {
        nanos.addAndGet(TimeUnit.MILLISECONDS.toNanos(millis));
    }
}
