package org.jompe.lowered;

import java.util.List;
import org.jompe.env.Schedule;
import org.jompe.loop.LoopCost;
import org.jompe.report.ExitReport;
import org.jompe.task.Dependence;
import org.jompe.task.Task;
import org.jompe.team.ThreadContext;

/**
 * One parallel construct in the source, and what the runtime has learned of it.
 *
 * <p>A team's size is passed as 0 for the default, as 1 for a false {@code if}, and otherwise through {@link #threads}.
 *
 * @param <X> what the compiler lets the construct's body throw
 */
public final class Site<X extends Throwable> {
    static {
        ExitReport.install();
    }

    final String place;
    final LoopCost cost = new LoopCost();

    /** Whether a floating-point reduction somewhere inside depends on the size of the team. Only ever set. */
    volatile boolean dependsOnTeamSize;

    /** Whether a {@code parallel} has run to its end, and so had the chance to show that. Only ever set. */
    volatile boolean hasRun;

    private final boolean callsOut;

    /** Only ever set, and only a hint to skip work, so a thread that misses the write loses nothing but time. */
    private boolean ranOutsideInitialiser;

    /**
     * Creates a site.
     *
     * @param callsOut whether the body may run code, or touch fields, of other classes than its own
     */
    public Site(String place, boolean callsOut) {
        this.place = place;
        this.callsOut = callsOut;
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
    public Nest rectangularNest(int depth) {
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

    /** Prepares a {@code parallel}. */
    public ParallelRegion<X> parallel(int threads) {
        return ParallelRegion.prepare(this, threads);
    }

    /** Prepares a {@code parallel for} or a {@code parallel sections}. */
    public ParallelLoop<X> parallelFor(long trips, Schedule schedule, int threads) {
        return ParallelLoop.prepare(this, trips, schedule, threads);
    }

    /** Enters a {@code for} or a {@code sections}. */
    public SharedLoop sharedLoop(long trips, Schedule schedule, boolean ordered) {
        return new SharedLoop(trips, schedule, ordered, place);
    }

    /** Prepares a {@code taskloop}. */
    public TaskLoop<X> taskLoop(long trips) {
        return new TaskLoop<>(this, trips);
    }

    /** Prepares a {@code task} that has clauses. */
    public TaskClauses<X> task() {
        return new TaskClauses<>(this);
    }

    /** Creates a {@code task}. */
    public void task(Task.Body<X> body) {
        Task parent = TaskScope.creator(ThreadContext.current());
        if (parent.wantsToDefer()) {
            defer(parent, body, false, List.of());
        } else {
            parent.include(body, false);
        }
    }

    /** Enters the body of a method that creates tasks. */
    public TaskScope taskScope() {
        return TaskScope.enter();
    }

    /** Defers a task, unless a worker that ran it could wait forever for a class that this thread is initialising. */
    void defer(Task parent, Task.Body<X> body, boolean isFinal, List<Dependence> dependences) {
        if (isSafeToDefer()) {
            parent.defer(body, isFinal, dependences);
            return;
        }
        if (!dependences.isEmpty()) {
            parent.awaitDependences();
        }
        parent.includeInInitialiser(body, isFinal);
    }

    /** Returns false if a worker could wait forever for a class that the calling thread is initialising. */
    boolean isSafeToFork(ThreadContext context) {
        return isAlwaysSafe() || noteIfSafe(!context.rhythm().isInitialisingClass(ranOutsideInitialiser));
    }

    boolean isSafeToDefer() {
        return isAlwaysSafe()
                || noteIfSafe(!ThreadContext.current().rhythm().isInitialisingClassNow(ranOutsideInitialiser));
    }

    /** Once the construct's own class is ready it stays so, but a callback may come from one that is not. */
    private boolean isAlwaysSafe() {
        return ranOutsideInitialiser && !callsOut;
    }

    private boolean noteIfSafe(boolean safe) {
        if (safe && !ranOutsideInitialiser) {
            ranOutsideInitialiser = true;
        }
        return safe;
    }
}
