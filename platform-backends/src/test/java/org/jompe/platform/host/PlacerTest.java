package org.jompe.platform.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Places the test's own thread, and asks /proc what the kernel made of it. */
@EnabledOnOs(OS.LINUX)
class PlacerTest {
    private final Placer placer = Placer.ofCurrentThread();
    private final Placement second = Placement.NONE.forMember(Binding.CLOSE, 1, 2);
    private final ExecutorService pool = Executors.newSingleThreadExecutor();
    private CpuSet own;

    @BeforeEach
    void needsTwoCpus() {
        own = allowedByKernel();
        assumeTrue(placer.scheduler().isAvailable() && own.size() > 1);
    }

    @AfterEach
    void theThreadGetsItsOwnBack() {
        pool.shutdown();
        placer.apply(Placement.NONE);
        assertThat(allowedByKernel()).isEqualTo(own);
    }

    @Test
    void bindsToEachPlaceInTurn() {
        List<Topology.Cpu> places = Topology.read(Path.of("/sys")).places();
        assertThat(places).hasSize(own.size());
        for (int number = 0; number < places.size(); number++) {
            placer.apply(Placement.NONE.forMember(Binding.CLOSE, number, places.size()));
            assertThat(allowedByKernel().stream())
                    .containsExactly(places.get(number).number());
        }
    }

    @Test
    void staysWithinTheThreadsOwnAffinityAndGivesThatBack() {
        CpuSet narrow = CpuSet.of(own.stream().filter(cpu -> !second.cpus().contains(cpu)));
        placer.scheduler().setAffinity(narrow);
        try {
            placer.apply(second);
            assertThat(allowedByKernel()).isEqualTo(narrow);
            placer.apply(Placement.NONE);
            assertThat(allowedByKernel()).isEqualTo(narrow);
        } finally {
            placer.scheduler().setAffinity(own);
        }
    }

    @Test
    void aThreadStartedByABoundOneIsNotStuckOnItsCpu() throws InterruptedException {
        placer.apply(second);
        Placer inherited = placer.forNewThread();
        AtomicReference<CpuSet> seen = new AtomicReference<>();
        Thread worker = new Thread(() -> {
            inherited.install();
            Placer.ofCurrentThread().apply(Placement.NONE);
            seen.set(allowedByKernel());
        });
        worker.start();
        worker.join();

        assertThat(seen).hasValue(own);
    }

    @Test
    void aPoolThatGrowsOnAPlacedThreadIsFreedWithIt() throws Exception {
        placer.apply(second);
        assertThat(pool.submit(PlacerTest::allowedByKernel).get()).isNotEqualTo(own);

        placer.apply(Placement.NONE);

        assertThat(pool.submit(PlacerTest::allowedByKernel).get()).isEqualTo(own);
    }

    @Test
    void aThreadThatBoundItselfBeforehandStaysBound() throws Exception {
        CpuSet chosen = CpuSet.of(second.cpus().stream().mapToInt(Integer::intValue));
        pool.submit(() -> placer.scheduler().setAffinity(chosen)).get();

        placer.apply(second);
        placer.apply(Placement.NONE);

        assertThat(pool.submit(PlacerTest::allowedByKernel).get()).isEqualTo(chosen);
    }

    @Test
    void aWorkerThatWasFreedTakesItsInheritedPlacementWhenAsked() throws Exception {
        placer.apply(second);
        Placer inherited = placer.forNewThread();
        CpuSet bound = pool.submit(PlacerTest::allowedByKernel).get();
        placer.apply(Placement.NONE);

        pool.submit(() -> inherited.apply(second)).get();

        assertThat(pool.submit(PlacerTest::allowedByKernel).get()).isEqualTo(bound);
    }

    @Test
    void clampsAndUnclamps() {
        Scheduler.Clamp before = placer.scheduler().clamp();
        assumeTrue(before != null, "this kernel has no utilisation clamps");

        placer.apply(Placement.NONE.clampedTo(256));
        assertThat(placer.scheduler().clamp().max()).isEqualTo(256);
        placer.apply(Placement.NONE);
        assertThat(placer.scheduler().clamp()).isEqualTo(before);
    }

    private static CpuSet allowedByKernel() {
        Path status = Path.of("/proc/thread-self/status");
        try {
            String line = Files.readAllLines(status).stream()
                    .filter(field -> field.startsWith("Cpus_allowed_list"))
                    .findFirst()
                    .orElseThrow();
            return CpuSet.parse(line.split("\\s+", -1)[1], status);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
