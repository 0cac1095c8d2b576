package org.jompe.team;

import static java.util.Objects.requireNonNull;

import org.jompe.env.Controls;
import org.jompe.env.OmpEnvironment;
import org.jompe.platform.host.Placement;
import org.jompe.platform.host.Placer;
import org.jspecify.annotations.Nullable;

/** What the runtime knows about one thread. Only that thread may call its methods. */
public final class ThreadContext extends Padded {
    /** The {@link #teamLimit} of a thread that no region governs. */
    public static final int NO_LIMIT = Integer.MAX_VALUE;

    /** Without an end, runaway recursion would go on from one fresh stack to the next, with a whole team at each level. */
    private static final int MOST_SPARE_LEVELS = 16;

    private static final ThreadLocal<@Nullable ThreadContext> OF_CALLERS = new ThreadLocal<>();

    /** The innermost. */
    Stay stay;

    /** The {@code threadprivate} values outside any team. */
    final Privates ownPrivates = new Privates(null);

    final Spin spin = new Spin();
    final WorkerPool pool;

    private final long joinNanos;
    private final CpuAccount cpu = new CpuAccount();
    private final Rhythm rhythm = new Rhythm();
    private final InitialiserWatch initialisers = new InitialiserWatch();
    private @Nullable Object regions;

    /** Null until the thread is first placed, since its classes add to start-up. */
    private @Nullable Placer placer;

    private int teamLimit = NO_LIMIT;
    private long resizableTeams;

    @SuppressWarnings(Padded.TAIL)
    private @Nullable Object t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, ta, tb, tc, td, te, tf;

    private ThreadContext(WorkerPool pool, Controls controls, boolean maySpin, @Nullable Placer placer) {
        this.pool = pool;
        this.placer = placer;
        stay = new Stay(0, controls);
        joinNanos = maySpin ? OmpEnvironment.WAIT_POLICY.joinNanos() : 0;
    }

    /** Returns the calling thread's context. */
    public static ThreadContext current() {
        ThreadContext context = currentIfAny();
        if (context == null) {
            context = ofCaller(WorkerPool.COMMON, OmpEnvironment.INITIAL_CONTROLS);
            makeCurrent(context);
        }
        return context;
    }

    static @Nullable ThreadContext currentIfAny() {
        return Thread.currentThread() instanceof Worker worker ? worker.present : OF_CALLERS.get();
    }

    static void makeCurrent(@Nullable ThreadContext context) {
        if (Thread.currentThread() instanceof Worker worker) {
            worker.present = requireNonNull(context);
        } else {
            OF_CALLERS.set(context);
        }
    }

    /** Returns a new context for the calling thread. */
    static ThreadContext ofCaller(WorkerPool pool, Controls controls) {
        // Thread.isVirtual is newer than Java 17.
        boolean isVirtual = Thread.currentThread().getClass().getName().equals("java.lang.VirtualThread");
        return new ThreadContext(pool, controls, !isVirtual, null);
    }

    /** Returns the context for a worker that this thread is about to start. */
    ThreadContext forWorker() {
        return new ThreadContext(
                pool, OmpEnvironment.INITIAL_CONTROLS, true, placer == null ? null : placer.forNewThread());
    }

    public Placer placer() {
        if (placer == null) {
            placer = Placer.create();
        }
        return placer;
    }

    public Placement placement() {
        return placer == null ? Placement.NONE : placer.placement();
    }

    void place(Placement next) {
        if (placer != null || next != Placement.NONE) {
            placer().apply(next);
        }
    }

    /** Returns what regions keep for this thread, if anything. */
    public @Nullable Object regions() {
        return regions;
    }

    public void setRegions(Object state) {
        regions = state;
    }

    @Nullable
    Seat seat() {
        return stay.seat;
    }

    /** Returns this thread's number in its innermost team. */
    public int threadNumber() {
        Seat seat = stay.seat;
        return seat == null ? 0 : seat.number;
    }

    /** Returns the size of the innermost team. */
    public int teamSize() {
        Seat seat = stay.seat;
        return seat == null ? 1 : seat.team.size();
    }

    /** Returns how many teams this thread is within. */
    public int level() {
        Seat seat = stay.seat;
        return seat == null ? 0 : seat.team.level();
    }

    /** Returns how many teams of more than one thread this thread is within. */
    public int activeLevel() {
        Seat seat = stay.seat;
        return seat == null ? 0 : seat.team.activeLevel();
    }

    public Controls controls() {
        return stay.controls;
    }

    /** Changes the controls, until this thread leaves its innermost team or task. */
    @SuppressWarnings("ReferenceEquality") // Every task comes here, and a store costs a collector's barrier.
    public void setControls(Controls controls) {
        if (stay.controls != controls) {
            stay.controls = controls;
            circumstancesChanged();
        }
    }

    /** Returns the size of a team without {@code num_threads} that no region governs. */
    public int maxThreads() {
        return Math.min(controls().threads(), OmpEnvironment.THREAD_LIMIT);
    }

    /** Returns the tasks of this thread within its innermost team, if it has ever had any there. */
    public @Nullable Activity activity() {
        return stay.activity;
    }

    public void setActivity(Activity activity) {
        stay.activity = activity;
    }

    /** Returns this thread's place in the {@code ordered} loop that it is running, if any. */
    public Turnstile.@Nullable Ticket ticket() {
        return stay.ticket;
    }

    public void setTicket(Turnstile.@Nullable Ticket ticket) {
        stay.ticket = ticket;
    }

    Privates privates() {
        Seat seat = stay.seat;
        return seat == null ? ownPrivates : seat.privates();
    }

    /** Returns the threads knob: the largest team that a resizable construct gets. */
    public int teamLimit() {
        return teamLimit;
    }

    /** Turns the threads knob. A region sets it on entry, and puts the old value back on exit. */
    public void setTeamLimit(int threads) {
        teamLimit = threads;
        circumstancesChanged();
    }

    private void circumstancesChanged() {
        if (stay.activity != null) {
            stay.activity.circumstancesChanged();
        }
    }

    /** Returns how many constructs so far had a team whose size the threads knob could change. */
    public long resizableTeams() {
        return resizableTeams;
    }

    public CpuAccount cpu() {
        return cpu;
    }

    public Rhythm rhythm() {
        return rhythm;
    }

    public InitialiserWatch initialisers() {
        return initialisers;
    }

    /**
     * Returns the size of the team for a construct that this thread has met.
     *
     * @param requested the value of {@code num_threads}, or 0
     * @param resizable whether the threads knob may change it
     */
    public int teamSizeFor(int requested, boolean resizable) {
        if (activeLevel() >= controls().maxActiveLevels()) {
            return 1;
        }
        if (requested > 0) {
            return Math.min(requested, OmpEnvironment.THREAD_LIMIT);
        }
        if (!resizable || !controls().dynamic()) {
            return maxThreads();
        }
        resizableTeams++;
        return Math.min(maxThreads(), teamLimit);
    }

    /**
     * Returns the size of a team that only ever gets idle workers, and so may be nested in many others. Under the
     * threads knob it is not, as each would take that many.
     */
    public int spareTeamSize() {
        int active = activeLevel();
        boolean nests = active > 0
                && active < MOST_SPARE_LEVELS
                && controls().maxActiveLevels() > 0
                && teamLimit >= maxThreads();
        return nests ? maxThreads() : teamSizeFor(0, true);
    }

    /** Returns the size of the team for tasks outside any {@code parallel}. */
    public int taskTeamSize() {
        Seat seat = stay.seat;
        return seat != null && seat.team.leavesThreadsOver() ? spareTeamSize() : teamSizeFor(0, true);
    }

    /** Returns {@code threads} if a team can have that size, and otherwise throws, naming who asked. */
    public static int checkedTeamSize(long threads, String asker) {
        if (threads < 1 || threads > OmpEnvironment.LARGEST_TEAM) {
            throw new IllegalArgumentException(
                    asker + ": a team has 1 to " + OmpEnvironment.LARGEST_TEAM + " threads, not " + threads);
        }
        return (int) threads;
    }

    /** Starts this thread's busy wait for team mates that are known to be running. */
    public Spin spinFor(int teamSize) {
        return spin.start(joinNanos, teamSize);
    }

    /** Starts a busy wait of a given length, unless this thread never spins. */
    public Spin pauseFor(long nanos, int teamSize) {
        return spin.start(joinNanos == 0 ? 0 : nanos, teamSize);
    }

    /** Returns whether this thread's last wait for a team mate was over within a microsecond or so. */
    public boolean lastWaitWasShort() {
        return spin.wasShort();
    }

    /** Returns the teams that this thread has kept at its present depth. */
    public IdleTeams idleTeams() {
        return stay;
    }
}
