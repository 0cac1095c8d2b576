package org.jompe.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.jompe.ChildJvm;
import org.jompe.lowered.OmpStack;
import org.jompe.lowered.OmpTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** In a fresh JVM, the code that keeps a failure has to be loaded just when there is no stack left to do so. */
class FirstOverflowTest {
    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aChainOfDeferredTasksOverflowsWithoutHanging() throws Exception {
        assertThat(ChildJvm.run(Chains.class, Map.of("OMP_NUM_THREADS", "2")).lines())
                .isEqualTo(List.of("20 overflows"));
    }

    static final class Chains {
        private Chains() {}

        public static void main(String[] args) {
            int overflows = 0;
            for (int round = 0; round < 20; round++) {
                try {
                    below(7 * round);
                } catch (StackOverflowError expected) {
                    overflows++;
                }
            }
            System.out.println(overflows + " overflows");
        }

        private static void below(int frames) {
            if (frames == 0) {
                link(OmpTask.stack());
            } else {
                below(frames - 1);
            }
        }

        private static void link(OmpStack stack) {
            long outer = OmpTask.enter(stack);
            try {
                Spawning.surroundings(stack);
                Spawning.defer(stack, any -> link(OmpTask.stack()), false);
                OmpTask.taskwait(stack);
            } catch (Throwable failure) {
                OmpTask.exitThrowing(stack, outer, failure);
                throw failure;
            } finally {
                OmpTask.exit(stack, outer);
            }
        }
    }
}
