package org.jompe.analysis.profile.agent;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import one.profiler.AsyncProfiler;

/**
 * Has async-profiler record a thread's stack whenever it has used a little CPU time. JFR's own sampler costs several
 * times as much, and before JDK 25 it drops each sample that falls in an intrinsic such as {@code Math.sin}.
 */
final class Sampler {
    /** Not round, so that it does not keep step with a program that works by the clock. */
    private static final int USUAL_MICROS = 1930;

    private static final int PROCESSORS = Runtime.getRuntime().availableProcessors();

    /** No machine takes more than 8,000 samples a second. A small one cannot, since Linux ticks at most 1,000 times. */
    private static final int LEAST_MICROS = PROCESSORS <= 8 ? 10 : 125 * PROCESSORS;

    private final AsyncProfiler profiler = AsyncProfiler.getInstance();
    private final Path folder;
    private int recordings;
    private boolean running;

    /** Samples until shutdown. */
    Sampler(Path folder) throws IOException {
        this.folder = folder;
        start("cpu", Math.max(USUAL_MICROS, LEAST_MICROS));
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop, Agent.THREAD));
    }

    /**
     * Samples from now on at the ticks of Linux's scheduler. They are coarser than the usual timers, but also fall in
     * threads that end before one of those would fire, and make starting or waking a thread no slower.
     */
    synchronized void expectRestlessThreads() {
        if (running && recordings == 1 && System.getProperty("os.name").equals("Linux")) {
            stop();
            try {
                start("ctimer", LEAST_MICROS);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private synchronized void start(String timer, int micros) throws IOException {
        Path file = folder.resolve(Agent.SAMPLES.get(recordings++));
        profiler.execute(
                "start,event=" + timer + ",interval=" + micros + "us,clock=monotonic,loglevel=none,jfr,file=" + file);
        running = true;
    }

    private synchronized void stop() {
        if (running) {
            running = false;
            profiler.stop();
        }
    }
}
