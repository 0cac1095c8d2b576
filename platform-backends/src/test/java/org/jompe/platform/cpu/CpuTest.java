package org.jompe.platform.cpu;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jompe.platform.FakeMachine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CpuTest {
    /** PowerJoular divided by an interval of no length. */
    @Test
    void ourShareGoesByCpuTimeAndIsUnknownOverNoTime() {
        AtomicLong seconds = new AtomicLong();
        CpuShare share = new CpuShare(() -> 100 + 3.0 * seconds.get(), () -> TimeUnit.SECONDS.toNanos(seconds.get()));
        assertThat(share.of(0, 0)).isNaN();
        assertThat(share.of(1, 1)).isNaN();

        seconds.set(10);
        assertThat(share.of(10, 10)).isEqualTo(0.25);
        assertThat(share.of(6, 2)).isEqualTo(0.5);
        assertThat(share.of(0, 2)).isNaN();
    }

    @Test
    void theMachinesCpuTimeLeavesOutIdlingWaitingAndStealing(@TempDir Path root) throws IOException {
        Path stat = FakeMachine.write(root.resolve("proc/stat"), "cpu  100 200 400 9000 9000 800 1600 9000 50 50");

        assertThat(CpuTime.busySeconds(stat)).isEqualTo(31);
    }
}
