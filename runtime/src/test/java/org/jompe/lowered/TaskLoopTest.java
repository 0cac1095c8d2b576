package org.jompe.lowered;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.stream.IntStream;
import org.jompe.embed.Jompe;
import org.jompe.embed.Tasks;
import org.junit.jupiter.api.Test;

class TaskLoopTest {
    private static final int TASKS = 200_000;

    @Test
    @SuppressWarnings("try")
    void itsTasksAreNoObjects() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Site<RuntimeException> site = new Site<>("Test.java:1", 0);
        int[] visits = new int[TASKS];
        try (Jompe jompe = Jompe.builder().threads(2).open();
                Tasks scope = jompe.tasks()) {
            long before = threads.getCurrentThreadAllocatedBytes();
            site.taskLoop(TASKS).grainsize(1).run(share -> {
                while (share.next()) {
                    visits[share.first(0, 1)]++;
                }
            });

            assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10L * TASKS);
        }
        assertThat(IntStream.of(visits).allMatch(count -> count == 1)).isTrue();
    }
}
