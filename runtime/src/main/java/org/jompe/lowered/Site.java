package org.jompe.lowered;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jompe.loop.LoopCost;
import org.jompe.report.ExitReport;
import org.jompe.share.Crew;
import org.jompe.task.Dependence;
import org.jompe.task.Spawning;
import org.jompe.team.OutOfLine;
import org.jompe.team.ThreadContext;

/**
 * One parallel construct in the source, and what the runtime has learned of it.
 *
 * <p>A team's size is passed as 0 for the default, as 1 for a false {@code if}, and otherwise through {@link #threads}.
 *
 * @param <X> what the compiler lets the construct's body throw
 */
public final class Site<X extends Throwable> {
    /** The body may run code, or touch fields, of other classes than its own. */
    public static final int CALLS_OUT = 1;

    /** The loop's iterations are sure to be short. */
    public static final int LIGHT = 2;

    /** The text of the {@code parallel} has tasks, or work for one thread that nobody waits for. */
    public static final int UNEVEN = 4;

    /** The worksharing construct is not within the text of a {@code parallel}. */
    public static final int ORPHANED = 8;

    /** The construct may have idle workers even where it is nested in a team. */
    public static final int NESTS = 16;

    private static final int RUNS_IN_PLACE_PER_LOOK = 32;

    /** A site that runs less often than this gains nothing from leaving a barrier out. */
    private static final int RUNS_TO_RULE_OUT_TASKS = 200;

    static {
        ExitReport.install();
    }

    final String place;
    final LoopCost cost = new LoopCost();

    private final int traits;

    /** Whether a floating-point reduction somewhere inside depends on the size of the team. Only ever set. */
    private volatile boolean dependsOnTeamSize;

    /** Whether a {@code parallel} has run to its end, and so had the chance to show that. Only ever set. */
    private volatile boolean hasRun;

    /** These are only ever set, and only hints, so a thread that misses a write loses nothing but time. */
    private boolean ranOutsideInitialiser;

    private int runsInTeam;
    private boolean hadTasks;

    /**
     * Creates a site.
     *
     * @param traits what the translator has seen of the construct: the sum of some of this class's constants
     */
    public Site(String place, int traits) {
        this.place = place;
        this.traits = traits;
        hadTasks = has(UNEVEN);
    }

    /** Counts the iterations of a loop that runs while its variable is in {@code relation} to {@code bound}. */
    public long trips(long start, OmpRelation relation, long bound, long step) {
        return relation.trips(start, bound, step, place);
    }

    /** Counts the iterations of a loop whose bound is not a whole number. */
    public long trips(long start, OmpRelation relation, double bound, long step) {
        return relation.trips(start, bound, step, place);
    }

    /** Returns a value of a loop's variable whose type only a witness shows. */
    public int narrow(int witness, long value) {
        return (int) value;
    }

    /** Returns a value of a loop's variable whose type only a witness shows. */
    public long narrow(long witness, long value) {
        return value;
    }

    /** Starts to describe collapsed loops whose bounds do not depend on each other. */
    public RectangularNest rectangularNest(int depth) {
        return new RectangularNest(depth, place);
    }

    /** Starts to describe collapsed loops whose inner bounds depend on outer variables. */
    public RaggedNest raggedNest(int depth) {
        return new RaggedNest(depth, place);
    }

    /** Checks the value of a {@code num_threads} clause. */
    public int threads(long count) {
        return ThreadContext.checkedTeamSize(count, place);
    }

    /** Checks a chunk size, a grain size or a number of tasks. */
    public long positive(String clause, long value) {
        if (value < 1) {
            throw new IllegalArgumentException(place + ": " + clause + " needs a positive number, not " + value);
        }
        return value;
    }

    /**
     * Returns whether a {@code parallel for} that has a plain copy is to run that. Now and then it says no, so that the loop
     * is timed again; by chance, since threads would fight over a counter.
     *
     * @param inBlocks whether the loop has a reproducible sum
     */
    public boolean runsInPlace(long trips, boolean inBlocks) {
        return cost.isTiny(trips)
                && trips > 0
                && (!inBlocks || trips <= Reductions.LEAST_LIGHT_ITERATIONS)
                && (ThreadLocalRandom.current().nextInt() & (RUNS_IN_PLACE_PER_LOOK - 1)) != 0;
    }

    /** Prepares a {@code parallel}. */
    public ParallelRegion<X> parallel(int threads) {
        return ParallelRegion.prepare(this, threads);
    }

    /** Prepares a {@code parallel for} or a {@code parallel sections}. */
    public ParallelLoop<X> parallelFor(long trips, OmpSchedule schedule, int threads) {
        return ParallelLoop.prepare(this, trips, schedule.value, threads);
    }

    /** Enters a {@code for} or a {@code sections}. */
    public SharedLoop sharedLoop(long trips, OmpSchedule schedule, boolean ordered, boolean reduces) {
        return new SharedLoop(this, trips, schedule.value, ordered, reduces);
    }

    /** Prepares a {@code taskloop}. */
    public TaskLoop<X> taskLoop(long trips) {
        return new TaskLoop<>(this, trips);
    }

    /** Prepares a {@code task} that has clauses. */
    public TaskClauses<X> task() {
        return new TaskClauses<>(this);
    }

    /** Gives a lambda the type of a task's body. */
    public TaskBody<X> body(TaskBody<X> body) {
        return body;
    }

    /** Creates a {@code task} that its thread's stack has refused to begin. */
    public void task(OmpStack stack, TaskBody<X> body) {
        Slow.spawn(this, stack, body);
    }

    private void spawn(OmpStack stack, TaskBody<X> body) {
        if (Spawning.addToBundle(stack, body) || Spawning.discards(stack)) {
            return;
        }
        if (Spawning.wantsToDefer(stack)) {
            defer(stack, body, false, List.of());
        } else {
            Spawning.include(stack, body);
        }
    }

    /** Defers a task, unless a worker that ran it could wait forever for a class that this thread is initialising. */
    void defer(OmpStack stack, TaskBody<X> body, boolean isFinal, List<Dependence> dependences) {
        if (!isSafeToDefer(stack)) {
            if (!dependences.isEmpty()) {
                Spawning.awaitPredecessors(dependences, stack);
            }
            Spawning.includeInInitialiser(stack, body, isFinal);
        } else if (dependences.isEmpty()) {
            Spawning.defer(stack, body, isFinal);
        } else {
            Spawning.deferAfter(dependences, stack, body, isFinal);
        }
    }

    boolean has(int trait) {
        return (traits & trait) != 0;
    }

    /** Returns whether the optimizer may resize a {@code parallel}. An orphaned reduction shows only by running. */
    boolean isResizable() {
        return hasRun && !dependsOnTeamSize;
    }

    /** Returns false once a {@code parallel} has often run in a team, as long as it has never deferred a task. */
    boolean mayHaveTasks() {
        return hadTasks || runsInTeam < RUNS_TO_RULE_OUT_TASKS;
    }

    /** Takes account of one execution of a {@code parallel}. */
    void learn(Crew crew, boolean succeeded) {
        if (crew.takeDependenceOnSize()) {
            dependsOnTeamSize = true;
        }
        if (crew.takeHasHadTasks() && !hadTasks) {
            hadTasks = true;
        }
        if (succeeded && !hasRun) {
            hasRun = true;
        }
        if (succeeded && runsInTeam < RUNS_TO_RULE_OUT_TASKS && crew.size() > 1) {
            runsInTeam++;
        }
    }

    /**
     * Returns false if a worker could wait forever for a class that the calling thread is initialising. Once the construct's
     * own class is ready it stays so, but a callback may come from one that is not.
     */
    boolean isSafeToFork(ThreadContext context) {
        return isAlwaysSafe() || noteIfSafe(!context.initialisers().isInitialisingClass());
    }

    /** As {@link #isSafeToFork}, for tasks. In a team, an initialiser defers none at all, so that it need not wait for any. */
    boolean isSafeToDefer(OmpStack stack) {
        return (isAlwaysSafe() && stack.member() == null) || noteIfSafe(Spawning.isOutsideInitialiser(stack));
    }

    private boolean noteIfSafe(boolean safe) {
        if (safe && !ranOutsideInitialiser) {
            ranOutsideInitialiser = true;
        }
        return safe;
    }

    boolean isAlwaysSafe() {
        return ranOutsideInitialiser && !has(CALLS_OUT);
    }

    @SuppressWarnings("serial")
    private static final class Slow extends OutOfLine {
        static <X extends Throwable> void spawn(Site<X> site, OmpStack stack, TaskBody<X> body) {
            site.spawn(stack, body);
        }
    }
}
