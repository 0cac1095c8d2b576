package org.jompe.analysis.profile.agent;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Records the CPU time that each thread has used since the last tick. Nothing here stops the program's threads. */
final class Clocks {
    private static final int MANY_THREADS = 10;
    private static final int MANY_WAITS_PER_TICK = 50;
    private static final int NAP_MILLIS = 10;
    private static final int MOST_NAPS = 40;
    private static final long QUIET_NANOS = 500_000;

    private final OperatingSystemMXBean process = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** The collector's and the compilers' threads have clocks only in this bean, which no compiler lets us name. */
    private final Object hotSpot;

    private final Method internalClocks;
    private final Map<String, Long> internalNanos = new HashMap<>();
    private Map<Long, Long> javaNanos = new HashMap<>();
    private final ClockLog log;
    private int tick;
    private boolean ended;
    private boolean restless;
    private Runnable onRestlessThreads = () -> {};

    /** Those started before the first tick, and those read since. */
    private long accountedThreads;

    Clocks(ClockLog log) throws ReflectiveOperationException {
        this.log = log;
        hotSpot = Class.forName("sun.management.ManagementFactoryHelper")
                .getMethod("getHotspotThreadMBean")
                .invoke(null);
        internalClocks = Class.forName("sun.management.HotspotThreadMBean").getMethod("getInternalThreadCpuTimes");
    }

    /** Reads them from now until shutdown, and runs this when threads end or wait too often to be timed. */
    synchronized void begin(Runnable onRestlessThreads) throws InterruptedException, IOException {
        this.onRestlessThreads = onRestlessThreads;
        Runtime.getRuntime().addShutdownHook(new Thread(this::end, Agent.THREAD));
        Agent.startDaemon(this::keepReading);
        awaitCompilers();
        accountedThreads = threads.getTotalStartedThreadCount();
        read();
    }

    private synchronized void keepReading() {
        while (!ended) {
            try {
                wait(Agent.TICK.toMillis());
                read();
            } catch (InterruptedException | OutOfMemoryError theProgramsDoing) {
                // The next tick makes up for this one.
            } catch (IOException diskFull) {
                ended = true;
            }
        }
    }

    private synchronized void end() {
        try {
            if (!ended) {
                read();
                log.end();
            }
        } catch (IOException diskFull) {
            // Without its end mark, the log gives no profile.
        }
        ended = true;
    }

    /** Starting the agent leaves the compilers work, which must neither slow the program nor count as its own. */
    private void awaitCompilers() throws InterruptedException {
        long before = 0;
        for (int naps = 0; naps < MOST_NAPS; naps++) {
            long nanos = 0;
            for (Object clock : internalClocks().values()) {
                nanos += (Long) clock;
            }
            if (nanos - before < QUIET_NANOS) {
                return;
            }
            before = nanos;
            Thread.sleep(NAP_MILLIS);
        }
    }

    private void read() throws IOException {
        if (ended) {
            return;
        }
        log.beginTick();
        Map<Long, Long> now = readJavaThreads();
        readInternalThreads();
        log.endTick(process.getProcessCpuTime());
        javaNanos = now;
        tick++;
        restless |= threads.getTotalStartedThreadCount() - accountedThreads > MANY_THREADS;
        if (restless) {
            onRestlessThreads.run();
        }
    }

    private Map<Long, Long> readJavaThreads() throws IOException {
        long[] ids = threads.getAllThreadIds();
        long[] nanos = threads.getThreadCpuTime(ids);
        Map<Long, Long> now = new HashMap<>();
        for (int i = 0; i < ids.length; i++) {
            if (nanos[i] < 0) {
                continue;
            }
            now.put(ids[i], nanos[i]);
            Long before = javaNanos.get(ids[i]);
            if (before == null) {
                introduce(ids[i], nanos[i]);
            } else if (nanos[i] > before) {
                log.clock(ids[i], "", nanos[i] - before, false);
                restless = restless || waitsOften(ids[i]);
            }
        }
        for (long id : javaNanos.keySet()) {
            if (!now.containsKey(id)) {
                log.clock(id, "", 0, true);
            }
        }
        return now;
    }

    private boolean waitsOften(long id) {
        ThreadInfo thread = threads.getThreadInfo(id);
        return thread != null && thread.getWaitedCount() + thread.getBlockedCount() > (long) MANY_WAITS_PER_TICK * tick;
    }

    private void introduce(long id, long nanos) throws IOException {
        accountedThreads += tick > 0 ? 1 : 0;
        ThreadInfo thread = threads.getThreadInfo(id);
        String name = thread == null ? "" : thread.getThreadName();
        // This one is the main thread under a new name, and has its clock.
        log.clock(id, name, name.equals("DestroyJavaVM") ? 0 : nanos, false);
    }

    private void readInternalThreads() throws IOException {
        for (Map.Entry<?, ?> clock : internalClocks().entrySet()) {
            String name = (String) clock.getKey();
            long nanos = (Long) clock.getValue();
            long before = Objects.requireNonNullElse(internalNanos.put(name, nanos), 0L);
            if (nanos != before && nanos > 0) {
                // A compiler thread may end, and another take its name.
                log.clock(0, name, nanos < before ? nanos : nanos - before, false);
            }
        }
    }

    private Map<?, ?> internalClocks() {
        try {
            return (Map<?, ?>) internalClocks.invoke(hotSpot);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot read the JVM's own clocks", e);
        }
    }
}
