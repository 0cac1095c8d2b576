package org.jompe.team;

import java.util.Arrays;
import org.jompe.env.Controls;
import org.jompe.env.OmpEnvironment;
import org.jompe.env.WaitPolicy;
import org.jspecify.annotations.Nullable;

/** What the runtime knows about one thread. Only that thread may call its methods. */
public final class ThreadContext {
    /** The {@link #teamLimit} of a thread that no region governs. */
    public static final int NO_LIMIT = Integer.MAX_VALUE;

    private static final int USES = Use.values().length;
    private static final ThreadLocal<ThreadContext> OF_CALLERS = new ThreadLocal<>();

    @Nullable
    Seat seat;

    @Nullable
    Activity activity;

    Turnstile.@Nullable Ticket ticket;

    Controls controls = OmpEnvironment.INITIAL_CONTROLS;

    /** The {@code threadprivate} values outside any team. */
    final Privates ownPrivates = new Privates(null);

    private final boolean maySpin;
    private final CpuAccount cpu = new CpuAccount();
    private final Rhythm rhythm = new Rhythm();
    private final Headroom headroom = new Headroom();
    private @Nullable Team[] idleTeams = {};
    private int teamLimit = NO_LIMIT;
    private long resizableTeams;

    /** The kinds of team, each of which a thread keeps for reuse at each level of nesting. */
    public enum Use {
        LOOP,
        PARALLEL,
        TASKS
    }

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

    /** Returns the number of this thread's ancestor in the team at a level from 0 to {@link #level}. */
    public int ancestorNumber(int level) {
        Seat ancestor = ancestor(level);
        return ancestor == null ? 0 : ancestor.number;
    }

    /** Returns the size of the team at a level from 0 to {@link #level}. */
    public int ancestorTeamSize(int level) {
        Seat ancestor = ancestor(level);
        return ancestor == null ? 1 : ancestor.team.size();
    }

    private @Nullable Seat ancestor(int level) {
        Seat ancestor = seat;
        while (ancestor != null && (ancestor.team.level() > level || ancestor.team.isUnnested())) {
            ancestor = ancestor.team.outerSeat();
        }
        return ancestor;
    }

    public Controls controls() {
        return controls;
    }

    /** Changes the controls, until this thread leaves its innermost team or task. */
    @SuppressWarnings("ReferenceEquality") // Every task comes here, and a store costs a collector's barrier.
    public void setControls(Controls controls) {
        if (this.controls != controls) {
            this.controls = controls;
        }
    }

    /** Returns the size of a team without {@code num_threads} that no region governs. */
    public int maxThreads() {
        return Math.min(controls.threads(), OmpEnvironment.THREAD_LIMIT);
    }

    /** Returns the task that this thread is running within its innermost team, if any. */
    public @Nullable Activity activity() {
        return activity;
    }

    public void setActivity(@Nullable Activity activity) {
        this.activity = activity;
    }

    /** Returns this thread's place in the {@code ordered} loop that it is running, if any. */
    public Turnstile.@Nullable Ticket ticket() {
        return ticket;
    }

    public void setTicket(Turnstile.@Nullable Ticket ticket) {
        this.ticket = ticket;
    }

    Privates privates() {
        return seat == null ? ownPrivates : seat.privates();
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

    public CpuAccount cpu() {
        return cpu;
    }

    public Rhythm rhythm() {
        return rhythm;
    }

    public Headroom headroom() {
        return headroom;
    }

    /**
     * Returns the size of the team for a construct that this thread has met.
     *
     * @param requested the value of {@code num_threads}, or 0
     * @param resizable whether the threads knob may change it
     */
    public int teamSizeFor(int requested, boolean resizable) {
        if (activeLevel() >= controls.maxActiveLevels()) {
            return 1;
        }
        if (requested > 0) {
            return Math.min(requested, OmpEnvironment.THREAD_LIMIT);
        }
        if (!resizable) {
            return maxThreads();
        }
        resizableTeams++;
        return Math.min(maxThreads(), teamLimit);
    }

    /** Returns {@code threads} if a team can have that size, and otherwise throws, naming who asked. */
    public static int checkedTeamSize(long threads, String asker) {
        if (threads < 1 || threads > OmpEnvironment.LARGEST_TEAM) {
            throw new IllegalArgumentException(
                    asker + ": a team has 1 to " + OmpEnvironment.LARGEST_TEAM + " threads, not " + threads);
        }
        return (int) threads;
    }

    /** Returns how long this thread spins for a team mate that is known to be running. */
    public long spinNanos(int teamSize) {
        WaitPolicy policy = maySpin ? OmpEnvironment.WAIT_POLICY : WaitPolicy.PASSIVE;
        return policy.joinNanos(teamSize);
    }

    /** Returns the team that this thread has kept at its present level, if any. */
    public @Nullable Team idleTeam(Use use) {
        int index = idleIndex(use);
        if (index >= idleTeams.length) {
            idleTeams = Arrays.copyOf(idleTeams, 2 * index + 1);
        }
        return idleTeams[index];
    }

    /** Hands that team out, and forgets it. */
    public @Nullable Team takeIdleTeam(Use use) {
        Team team = idleTeam(use);
        idleTeams[idleIndex(use)] = null;
        return team;
    }

    /** Keeps a team for the next construct. One that an error tore out of its join never comes back here. */
    public void keepIdleTeam(Use use, Team team) {
        idleTeams[idleIndex(use)] = team;
    }

    @SuppressWarnings("EnumOrdinal")
    private int idleIndex(Use use) {
        return level() * USES + use.ordinal();
    }
}
