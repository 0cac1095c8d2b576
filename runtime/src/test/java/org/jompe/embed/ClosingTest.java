package org.jompe.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jompe.ChildJvm;
import org.jompe.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClosingTest {
    @Test
    void itWaitsForCallsUnderWayAndRefusesLaterOnes() throws InterruptedException {
        Jompe jompe = Jompe.open();
        CountDownLatch started = new CountDownLatch(1);
        AtomicBoolean ended = new AtomicBoolean();
        CompletableFuture<Void> call = CompletableFuture.runAsync(() -> jompe.forEach(0, 1, index -> {
            started.countDown();
            LockSupport.parkNanos(20_000_000);
            ended.set(true);
        }));
        started.await();

        jompe.close();

        assertThat(ended).isTrue();
        call.join();
        jompe.close();
        assertThatThrownBy(() -> jompe.forEach(0, 1, index -> {})).hasMessageContaining("has been closed");
        assertThatThrownBy(() -> jompe.region("late").build()).hasMessageContaining("has been closed");
    }

    @Test
    @SuppressWarnings("try")
    void itsOwnWorkCannotCloseIt() {
        try (Jompe jompe = Jompe.open()) {
            assertThatThrownBy(() -> jompe.forEach(0, 100, index -> jompe.close()))
                    .hasMessageContaining("work that it is running");
        }
    }

    @Test
    @SuppressWarnings("try")
    void norCanItsWorkerFromWithinAnotherRuntime() throws InterruptedException {
        CountDownLatch tried = new CountDownLatch(1);
        try (Jompe jompe = Jompe.builder().threads(2).open();
                Jompe other = Jompe.open();
                Tasks tasks = jompe.tasks()) {
            tasks.run(() -> {
                try {
                    other.forEach(0, 1, index -> jompe.close());
                } finally {
                    tried.countDown();
                }
            });
            tried.await();
            assertThatThrownBy(tasks::join).hasMessageContaining("work that it is running");
        }
    }

    @Test
    void itDoesNotWaitForAThreadThatDiedWithAScopeOpen() throws InterruptedException {
        Jompe jompe = Jompe.builder().threads(3).open();
        Thread careless = new Thread(() -> {
            Tasks tasks = jompe.tasks();
            for (int i = 0; i < 100; i++) {
                tasks.run(Thread::yield);
            }
        });
        careless.start();
        careless.join();

        jompe.close();

        assertThatThrownBy(jompe::tasks).hasMessageContaining("has been closed");
    }

    @Test
    void aScopeClosesThoseWithinIt() {
        try (Jompe jompe = Jompe.open();
                Tasks outermost = jompe.tasks()) {
            Tasks audio = jompe.tasks();
            Tasks video = jompe.tasks();
            Supplier<String> frame = video.fork(() -> "frame");

            audio.close();
            video.close();

            assertThat(frame.get()).isEqualTo("frame");
            outermost.join();
        }
    }

    @Test
    void scopesOfTwoRuntimesCloseInReverseOrder() {
        try (Jompe first = Jompe.open();
                Jompe second = Jompe.open();
                Tasks outer = first.tasks();
                Tasks inner = second.tasks()) {
            assertThatThrownBy(outer::close).hasMessageContaining("close that first");
            inner.join();
        }
    }

    @Test
    void itsRegionsStayInReports() throws Exception {
        assertThat(ChildJvm.run(Reporter.class, Map.of()).lines()).containsExactly("[a, b, c]", "true");
    }

    /** Closes one runtime before there is a report, and one after. */
    static final class Reporter {
        private Reporter() {}

        public static void main(String[] args) {
            runOnce("a");
            runOnce("b");
            Report.current();
            runOnce("c");
            System.gc();
            System.out.println(RegionStatistics.ofProcess().stream()
                    .map(RegionStatistics::name)
                    .toList());
            System.out.println(Report.current().toText().contains("Region a"));
        }

        private static void runOnce(String name) {
            try (Jompe jompe = Jompe.open()) {
                jompe.region(name).minimise("E").build().run(choice -> {});
            }
        }
    }

    @Test
    void regionsThatAreDroppedDoNotPileUp() {
        try (Jompe jompe = Jompe.open()) {
            TunedRegion held = jompe.region("held").build();
            held.run(choice -> {});
            for (int clip = 0; clip < 1500; clip++) {
                jompe.region("clip").minimise("E").build().run(choice -> {});
            }
            System.gc();

            assertThat(jompe.statistics())
                    .hasSize(1001)
                    .startsWith(held.statistics().orElseThrow());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "simulated:desktop"})
    void nothingOfItOutlivesIt(String platform, @TempDir Path directory) throws Exception {
        String cache = directory.resolve("cache.json").toString();

        assertThat(ChildJvm.run(Container.class, Map.of("JOMPE_PLATFORM", platform, "JOMPE_CACHE", cache))
                        .lines())
                .containsExactly("threads []", "unloaded true");
    }

    /** Loads an application together with Jompe, lends it two threads that live on, and drops it. */
    static final class Container {
        private Container() {}

        public static void main(String[] args) throws Exception {
            ExecutorService lent = Executors.newSingleThreadExecutor();
            lent.submit(() -> {}).get();
            WeakReference<ClassLoader> loader = runApplication(lent);
            System.out.println("threads "
                    + Thread.getAllStackTraces().keySet().stream()
                            .map(Thread::getName)
                            .filter(name -> name.startsWith("jompe"))
                            .toList());
            for (int attempt = 0; attempt < 50 && loader.get() != null; attempt++) {
                System.gc();
                Thread.sleep(10);
            }
            System.out.println("unloaded " + (loader.get() == null));
            lent.shutdown();
        }

        @SuppressWarnings("unchecked")
        private static WeakReference<ClassLoader> runApplication(ExecutorService lent) throws Exception {
            List<URL> path = new ArrayList<>();
            for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
                path.add(new File(entry).toURI().toURL());
            }
            try (URLClassLoader loader =
                    new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
                Object application = loader.loadClass(Application.class.getName())
                        .getConstructor()
                        .newInstance();
                ((Consumer<ExecutorService>) application).accept(lent);
                return new WeakReference<>(loader);
            }
        }
    }

    public static final class Application implements Consumer<ExecutorService> {
        @Override
        public void accept(ExecutorService lent) {
            try (Jompe jompe = Jompe.builder().threads(7).open()) {
                TunedRegion region = jompe.region("all")
                        .minimise("E")
                        .param(Param.flag("rough"))
                        .build();
                Runnable work = () -> region.run(choice -> {
                    jompe.forEach(0, 100, index -> LockSupport.parkNanos(10_000));
                    try (Tasks tasks = jompe.tasks()) {
                        // The classes of these two bodies are the JDK's, and outlive the application.
                        tasks.run(new FutureTask<>(() -> jompe.sum(0, 100, (from, to) -> from)));
                        tasks.run(() -> jompe.forEach(0, 1, new IntSummaryStatistics()));
                    }
                });
                for (int round = 0; round < 20; round++) {
                    work.run();
                    CompletableFuture.runAsync(work, lent).join();
                }
            }
        }
    }
}
