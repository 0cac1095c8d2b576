package org.jompe.team;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the runtime knows about one thread. Only that thread may call its methods. */
public final class ThreadContext {
    /** The {@link #teamLimit} of a thread that no region governs. */
    public static final int NO_LIMIT = Integer.MAX_VALUE;

    private static final ThreadLocal<ThreadContext> OF_CALLERS = new ThreadLocal<>();

    @Nullable
    Seat seat;

    int maxThreads = OmpEnvironment.DEFAULT_THREADS;

    private final boolean maySpin;
    private @Nullable Team[] idleTeams = new Team[1];
    private int teamLimit = NO_LIMIT;
    private long resizableTeams;
    private boolean chargingWorkers;
    private long workerCpuNanos;
    private long lastConstructEnd = System.nanoTime() - 2 * WaitPolicy.BURST_NANOS;
    private boolean inBurst;
    private boolean outsideInitialiser;

    ThreadContext(boolean maySpin) {
        this.maySpin = maySpin;
    }

    /** Returns the calling thread's context. */
    public static ThreadContext current() {
        Thread thread = Thread.currentThread();
        if (thread instanceof Worker worker) {
            return worker.context;
        }
        ThreadContext context = OF_CALLERS.get();
        if (context == null) {
            // Thread.isVirtual is newer than Java 17.
            context = new ThreadContext(!thread.getClass().getName().equals("java.lang.VirtualThread"));
            OF_CALLERS.set(context);
        }
        return context;
    }

    /** Returns this thread's number in its innermost team. */
    public int threadNumber() {
        return seat == null ? 0 : seat.number;
    }

    /** Returns the size of the innermost team. */
    public int teamSize() {
        return seat == null ? 1 : seat.team.size();
    }

    /** Returns how many teams this thread is within. */
    public int level() {
        return seat == null ? 0 : seat.team.level();
    }

    /** Returns how many teams of more than one thread this thread is within. */
    public int activeLevel() {
        return seat == null ? 0 : seat.team.activeLevel();
    }

    /** Returns the size of a team without {@code num_threads} that no region governs. */
    public int maxThreads() {
        return maxThreads;
    }

    /** Changes {@link #maxThreads}, until this thread leaves its innermost team. */
    public void setMaxThreads(int threads) {
        maxThreads = checkedTeamSize(threads, "Omp.setNumThreads");
    }

    /** Returns the threads knob: the largest team that a resizable construct gets. */
    public int teamLimit() {
        return teamLimit;
    }

    /** Turns the threads knob. A region sets it on entry, and puts the old value back on exit. */
    public void setTeamLimit(int threads) {
        teamLimit = threads;
    }

    /** Returns how many constructs so far had a team whose size the threads knob could change. */
    public long resizableTeams() {
        return resizableTeams;
    }

    /** Returns whether workers count the CPU time that they spend on this thread's constructs. */
    public boolean isChargingWorkers() {
        return chargingWorkers;
    }

    /** Turns that counting on or off. It costs each worker one read of its CPU clock per construct. */
    public void setChargingWorkers(boolean charging) {
        chargingWorkers = charging;
    }

    /** Returns the CPU time counted so far, the workers' waking and spinning included. It only ever grows. */
    public long workerCpuNanos() {
        return workerCpuNanos;
    }

    /** Returns this thread's own CPU time plus {@link #workerCpuNanos}. */
    long cpuNanosWithWorkers() {
        return CpuClock.THREADS.getCurrentThreadCpuTime() + workerCpuNanos;
    }

    void addWorkerCpuNanos(long nanos) {
        workerCpuNanos += nanos;
    }

    /**
     * Returns the size of the team for a construct that this thread has met.
     *
     * @param requested the value of {@code num_threads}, or 0
     * @param resizable whether the threads knob may change it
     */
    public int teamSizeFor(int requested, boolean resizable) {
        if (activeLevel() >= OmpEnvironment.MAX_ACTIVE_LEVELS) {
            return 1;
        }
        if (requested > 0) {
            return requested;
        }
        if (!resizable) {
            return maxThreads;
        }
        resizableTeams++;
        return Math.min(maxThreads, teamLimit);
    }

    /** Returns {@code threads} if a team can have that size, and otherwise throws, naming who asked. */
    public static int checkedTeamSize(long threads, String asker) {
        if (threads < 1 || threads > OmpEnvironment.THREAD_LIMIT) {
            throw new IllegalArgumentException(
                    asker + ": a team has 1 to " + OmpEnvironment.THREAD_LIMIT + " threads, not " + threads);
        }
        return (int) threads;
    }

    /** Hands out the team that this thread last used at its present level, if it has been given back. */
    public @Nullable Team takeIdleTeam() {
        int level = level();
        if (level >= idleTeams.length) {
            idleTeams = Arrays.copyOf(idleTeams, 2 * level);
        }
        Team team = idleTeams[level];
        idleTeams[level] = null;
        return team;
    }

    /** Keeps a team for the next construct. One that an error tore out of its join never comes back here. */
    public void keepIdleTeam(Team team) {
        idleTeams[level()] = team;
    }

    /** Notes when a construct starts, which decides whether it {@linkplain #isInBurst belongs to a burst}. */
    public void constructStarts(long nanoTime) {
        inBurst = nanoTime - lastConstructEnd < WaitPolicy.BURST_NANOS;
        outsideInitialiser &= inBurst;
    }

    /** Notes when a construct ends. */
    public void constructEnds(long nanoTime) {
        lastConstructEnd = nanoTime;
    }

    /** Returns whether the present construct closely follows the last, so that workers are awake or worth waking. */
    public boolean isInBurst() {
        return inBurst;
    }

    /**
     * Returns whether a static initialiser is on this thread's stack. A worker that touched its class would then wait
     * for this thread, which waits for the worker.
     *
     * @param trustBurst whether a clean look earlier in this burst will do; loading a class takes longer than a burst's
     *     gaps, and looking takes microseconds
     */
    public boolean isInitialisingClass(boolean trustBurst) {
        if (!(trustBurst && outsideInitialiser)) {
            outsideInitialiser = !InitialiserFinder.findsOne();
        }
        return !outsideInitialiser;
    }

    boolean maySpin() {
        return maySpin;
    }

    /** Holds the management classes back until a region needs them. */
    private static final class CpuClock {
        static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    }
}
