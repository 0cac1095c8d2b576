package org.jompe.analysis.profile.recording;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedThread;
import jdk.jfr.consumer.RecordingFile;
import org.jompe.analysis.profile.Region;
import org.jompe.analysis.profile.agent.Agent;
import org.jompe.analysis.profile.agent.ClockLog;

/** What the agent has recorded. */
final class Recording implements ClockLog.Reader {
    final Stacks stacks = new Stacks();

    /** In the order of time, as the samples are. */
    final List<Tick> ticks = new ArrayList<>();

    final List<Sample> samples = new ArrayList<>();
    final List<Execution> executions = new ArrayList<>();
    final Map<Long, ThreadClock> javaThreads = new HashMap<>();
    final Map<String, ThreadClock> internalThreads = new HashMap<>();

    /** The ids of the runtime's workers. */
    final Set<Long> workers = new HashSet<>();

    final Map<String, String> properties = new HashMap<>();

    private final Map<Region, Execution> firstEntries = new HashMap<>();

    /** The lowest id. */
    private long mainThread = Long.MAX_VALUE;

    /**
     * A reading of the clocks.
     *
     * @param time in nanoseconds since the epoch, as a sample's is
     * @param nanoTime the same moment by the clock of the meter's readings
     */
    record Tick(long time, long nanoTime, double processCpuSeconds) {}

    /** Reads the clocks and the flight recordings. Returns nothing unless the JVM started, and shut down in order. */
    static Optional<Recording> read(Path clocks, List<Path> flights) throws IOException {
        Recording recording = new Recording();
        if (!ClockLog.read(clocks, recording) || recording.intervals() < 1) {
            return Optional.empty();
        }
        for (Path path : flights) {
            try (RecordingFile file = new RecordingFile(path)) {
                while (file.hasMoreEvents()) {
                    recording.add(file.readEvent());
                }
            }
        }

        recording.samples.sort(Comparator.comparingLong(Sample::time));
        recording.executions.forEach(ended -> recording.firstEntries.remove(ended.region()));
        recording.executions.addAll(recording.firstEntries.values());
        return Optional.of(recording);
    }

    int intervals() {
        return ticks.size() - 1;
    }

    /** Returns a number below 0 before the first tick, and {@link #intervals} after the last. */
    int intervalAt(long time) {
        int found = Collections.binarySearch(ticks, new Tick(time, 0, 0), Comparator.comparingLong(Tick::time));
        return found >= 0 ? found : -found - 2;
    }

    private void add(RecordedEvent event) {
        switch (event.getEventType().getName()) {
            case "jdk.ExecutionSample" -> addSample(event);

            case "org.jompe.Region" -> addExecution(event);

            default -> {}
        }
    }

    private void addSample(RecordedEvent event) {
        RecordedThread thread = event.getThread("sampledThread");
        String name = thread == null ? null : thread.getJavaName();
        if (name == null || Agent.owns(name)) {
            return;
        }
        // async-profiler calls the main thread by the name that it takes last.
        long id = name.equals("DestroyJavaVM") ? mainThread : thread.getJavaThreadId();
        if (name.startsWith("jompe-worker-")) {
            workers.add(id);
        }
        samples.add(new Sample(start(event), id, stacks.of(event.getStackTrace())));
    }

    @Override
    public void property(String name, String value) {
        properties.put(name, value);
    }

    @Override
    public void tick(long time, long nanoTime, long processCpuNanos) {
        ticks.add(new Tick(time, nanoTime, processCpuNanos / 1e9));
    }

    @Override
    public void clock(long id, String name, long cpuNanos, boolean gone) {
        ThreadClock clock = id == 0
                ? internalThreads.computeIfAbsent(name, first -> new ThreadClock(true))
                : javaThreads.computeIfAbsent(id, first -> new ThreadClock(false));
        clock.add(ticks.size(), name, cpuNanos, gone);
        mainThread = Math.min(mainThread, id == 0 ? Long.MAX_VALUE : id);
    }

    private void addExecution(RecordedEvent event) {
        Region region = region(event);
        Stack stack = stacks.of(event.getStackTrace());
        long now = start(event);
        long nanos = event.getLong("executionTime");
        if (nanos == 0) {
            firstEntries.put(region, new Execution(region, now, Execution.UNFINISHED, stack));
        } else {
            executions.add(new Execution(region, now - nanos, now, stack));
        }
    }

    private static Region region(RecordedEvent event) {
        String place = event.getString("place");
        String name = event.getString("name");
        return new Region(name.isEmpty() ? place.substring(place.lastIndexOf('/') + 1) : name, place);
    }

    private static long start(RecordedEvent event) {
        Instant time = event.getStartTime();
        return time.getEpochSecond() * 1_000_000_000 + time.getNano();
    }
}
