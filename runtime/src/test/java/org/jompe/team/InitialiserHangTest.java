package org.jompe.team;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jompe.ChildJvm;
import org.jompe.Omp;
import org.jompe.lowered.OmpTask;
import org.jompe.lowered.Site;
import org.junit.jupiter.api.Test;

/** The ways in which a class initialiser could come to wait for a worker that waits for the class. */
class InitialiserHangTest {
    @Test
    void noneHangsInAJvmThatDoesNotCountInitialisers() throws IOException, InterruptedException {
        assertThat(ChildJvm.run(Program.class, Map.of("OMP_NUM_THREADS", "2", "JDK_JAVA_OPTIONS", "-XX:-UsePerfData"))
                        .lines())
                .endsWith("in a burst: 1", "among tasks: 1");
    }

    static final class Program {
        private static final Site<RuntimeException> TEAM = new Site<>("Test.java:1", Site.CALLS_OUT);
        private static final Site<InterruptedException> TASKS = new Site<>("Test.java:2", Site.CALLS_OUT);
        private static final CountDownLatch STOLEN = new CountDownLatch(1);
        private static final CountDownLatch INITIALISING = new CountDownLatch(1);

        private Program() {}

        public static void main(String[] args) {
            Thread watchdog = new Thread(() -> {
                LockSupport.parkNanos(30_000_000_000L);
                Runtime.getRuntime().halt(1);
            });
            watchdog.setDaemon(true);
            watchdog.start();
            int calls = inABurst();
            System.out.println("in a burst: " + calls);
            amongTasks();
        }

        /** The class is linked beforehand, so that its initialiser starts within microseconds of the last construct. */
        private static int inABurst() {
            var unused = Burst.class.getMethods();
            for (int round = 0; round < 300; round++) {
                inTeam(() -> {});
            }
            return Burst.CALLS.get();
        }

        /** An earlier task waits for a class whose initialiser has a {@code taskwait}. */
        private static void amongTasks() {
            new Site<RuntimeException>("Test.java:3", Site.CALLS_OUT)
                    .parallel(2)
                    .run(share -> {
                        if (share.seat() == 0) {
                            TASKS.task(OmpTask.stack(), own -> {
                                STOLEN.countDown();
                                INITIALISING.await();
                                Table.CALLS.get();
                            });
                            while (STOLEN.getCount() > 0) {
                                LockSupport.parkNanos(100_000);
                            }
                            System.out.println("among tasks: " + Table.CALLS.get());
                        }
                    });
        }

        private static void inTeam(Runnable callback) {
            TEAM.parallel(2).run(share -> callback.run());
        }

        private static final class Burst implements Runnable {
            static final AtomicInteger CALLS = new AtomicInteger();

            static {
                inTeam(new Burst());
            }

            @Override
            public void run() {
                CALLS.incrementAndGet();
            }
        }

        private static final class Table {
            static final AtomicInteger CALLS = new AtomicInteger();

            static {
                INITIALISING.countDown();
                TASKS.task(OmpTask.stack(), own -> CALLS.incrementAndGet());
                Omp.taskwait();
            }
        }
    }
}
