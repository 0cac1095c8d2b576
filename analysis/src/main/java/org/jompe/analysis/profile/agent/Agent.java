package org.jompe.analysis.profile.agent;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Records stack samples, CPU clocks and regions until the JVM shuts down. */
public final class Agent {
    /** What the agent's jar must hold. */
    public static final List<Class<?>> CLASSES =
            List.of(Agent.class, Clocks.class, ClockLog.class, Flight.class, Sampler.class);

    /** The {@link ClockLog}. */
    public static final String CLOCKS = "clocks";

    /** The flight recording of regions, if any could run. Without {@link #SAMPLES} it has the stack samples too. */
    public static final String FLIGHT = "flight.jfr";

    /** The recordings with the stack samples. */
    public static final List<String> SAMPLES = List.of("samples.jfr", "later-samples.jfr");

    /** Between readings of the clocks. */
    public static final Duration TICK = Duration.ofMillis(50);

    /** The name of all its own threads. */
    static final String THREAD = "jompe-profiler";

    private Agent() {}

    /** Takes the folder to write to. */
    public static void premain(String folder, Instrumentation jvm) throws InterruptedException, ExecutionException {
        Map<String, Set<Module>> internalClocks = Map.of("sun.management", Set.of(Agent.class.getModule()));
        jvm.redefineModule(ManagementFactory.class.getModule(), Set.of(), internalClocks, Map.of(), Set.of(), Map.of());
        // Threads join the group of whoever makes them, and a program may count those in its own.
        FutureTask<Clocks> start = new FutureTask<>(() -> start(Path.of(folder), jvm));
        new Thread(Thread.currentThread().getThreadGroup().getParent(), start, THREAD).start();
        start.get();
    }

    /** Returns whether a thread of this name works for the profiler. */
    public static boolean owns(String thread) {
        return thread.equals(THREAD) || thread.startsWith("JFR ");
    }

    static void startDaemon(Runnable work) {
        Thread thread = new Thread(work, THREAD);
        thread.setDaemon(true);
        thread.start();
    }

    private static Clocks start(Path folder, Instrumentation jvm)
            throws IOException, ReflectiveOperationException, InterruptedException {
        Flight flight = Flight.forRegions(folder.resolve(FLIGHT), jvm);
        Clocks clocks = new Clocks(new ClockLog(folder.resolve(CLOCKS)));
        Runnable onRestlessThreads = () -> {};
        try {
            onRestlessThreads = new Sampler(folder)::expectRestlessThreads;
        } catch (RuntimeException | UnsatisfiedLinkError notOnThisSystem) {
            flight.sampleStacks();
        }
        flight.awaitIfWanted();
        clocks.begin(onRestlessThreads);
        return clocks;
    }
}
