package org.jompe.analysis.profile.recording;

import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jompe.analysis.profile.Part;
import org.jompe.analysis.profile.agent.Agent;

/** One thread's CPU time. Interval i is that from tick i to the next. */
final class ThreadClock {
    private static final Pattern COLLECTOR =
            Pattern.compile("^(GC |G1 |Par[A-Z]|[XZ][A-Z]|Shenandoah|StringDedup|VM Thread)");
    private static final Pattern COMPILER = Pattern.compile("Compiler|^Sweeper");

    /** Only the intervals in which it ran. */
    final NavigableMap<Integer, Double> cpuSeconds = new TreeMap<>();

    private final boolean internal;
    private String name = "";
    private int firstTick = Integer.MAX_VALUE;
    private int goneTick = Integer.MAX_VALUE;

    /** Creates the clock of a Java thread, or of one that the JVM keeps to itself. */
    ThreadClock(boolean internal) {
        this.internal = internal;
    }

    void add(int tick, String name, long cpuNanos, boolean gone) {
        this.name = name.isEmpty() ? this.name : name;
        firstTick = Math.min(firstTick, tick);
        goneTick = gone ? tick : goneTick;
        if (tick > 0 && cpuNanos > 0) {
            cpuSeconds.merge(tick - 1, cpuNanos / 1e9, Double::sum);
        }
    }

    /** Returns whether the thread was still there to be read at the end of the interval. */
    boolean covers(int interval) {
        return interval + 1 < goneTick;
    }

    /** Returns whether it was read only once, so that most of its time is unknown. */
    boolean isFleeting() {
        return firstTick > 0 && goneTick == firstTick + 1;
    }

    Part part() {
        if (Agent.owns(name)) {
            return Part.PROFILER;
        }
        if (!internal) {
            return Part.METHODS;
        }
        // The VM thread runs the pauses, and under the serial collector all of the collection.
        return COLLECTOR.matcher(name).find() ? Part.GC : COMPILER.matcher(name).find() ? Part.JIT : Part.JVM;
    }
}
