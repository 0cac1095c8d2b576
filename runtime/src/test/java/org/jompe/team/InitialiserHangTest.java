package org.jompe.team;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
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
                .endsWith("in a burst: 50", "among tasks: 1");
    }

    static final class Burst implements Runnable {
        static {
            Program.inTeam(new Burst());
        }

        @Override
        public void run() {
            count();
        }

        /** Calling it needs the class. */
        private static void count() {
            Program.CALLS.incrementAndGet();
        }
    }

    static final class Program {
        private static final Site<RuntimeException> TEAM = new Site<>("Test.java:1", Site.CALLS_OUT);
        private static final Site<InterruptedException> TASKS = new Site<>("Test.java:2", Site.CALLS_OUT);
        private static final CountDownLatch STOLEN = new CountDownLatch(1);
        private static final CountDownLatch INITIALISING = new CountDownLatch(1);

        static final AtomicInteger CALLS = new AtomicInteger();

        private Program() {}

        public static void main(String[] args) throws ReflectiveOperationException, IOException {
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

        /** Each initialiser starts within microseconds of the last construct, since its class is linked beforehand. */
        private static int inABurst() throws ReflectiveOperationException, IOException {
            byte[] code;
            try (InputStream file =
                    requireNonNull(Burst.class.getResourceAsStream("InitialiserHangTest$Burst.class"))) {
                code = file.readAllBytes();
            }
            for (int copy = 0; copy < 50; copy++) {
                MethodHandles.Lookup linked = MethodHandles.lookup().defineHiddenClass(code, false);
                for (int round = 0; round < 20; round++) {
                    inTeam(() -> {});
                }
                linked.ensureInitialized(linked.lookupClass());
            }
            return CALLS.get();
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

        static void inTeam(Runnable callback) {
            TEAM.parallel(2).run(share -> callback.run());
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
