package org.jompe.lowered;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jompe.loop.Iterations;
import org.jompe.task.Group;
import org.jompe.task.Task;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/**
 * One execution of a {@code taskloop}: translated code states its clauses, and then runs it. Its tasks are made by halving
 * the loop, so that any number of threads soon have work, and few tasks are pending at a time.
 *
 * @param <X> what the compiler lets the body throw
 */
public final class TaskLoop<X extends Throwable> implements Dealer {
    private static final int TASKS_PER_THREAD = 16;

    /** Each task has its own partial result of a reproducible sum, so clauses cannot ask for more tasks than this then. */
    private static final long MOST_TASKS_OF_SUMS = 1 << 16;

    private static final long MOST_TRIPS_OF_INTS = 1L << Integer.SIZE;

    private final Site<X> site;
    private final long trips;
    private final Reductions reductions = new Reductions();
    private long tasks;
    private boolean deferrable = true;
    private boolean isFinal;
    private boolean grouped = true;
    private @Nullable Group group;
    private volatile boolean stopped;

    TaskLoop(Site<X> site, long trips) {
        this.site = site;
        this.trips = trips;
    }

    /** States a {@code grainsize} clause. */
    public TaskLoop<X> grainsize(long iterations) {
        return numTasks(Math.max(1, trips / iterations));
    }

    /** States a {@code num_tasks} clause. */
    public TaskLoop<X> numTasks(long count) {
        tasks = count;
        return this;
    }

    /** States an {@code if} clause. */
    public TaskLoop<X> when(boolean condition) {
        deferrable = condition;
        return this;
    }

    /** States a {@code final} clause. */
    public TaskLoop<X> finalIf(boolean condition) {
        isFinal = condition;
        return this;
    }

    /** States a {@code nogroup} clause. */
    public TaskLoop<X> nogroup() {
        grouped = false;
        return this;
    }

    /** States that a variable is reduced, and returns the reduction. */
    public <R extends OmpReduction> R reduce(R reduction) {
        reductions.add(reduction, site.place);
        return reduction;
    }

    /** Creates the tasks, and unless there is a {@code nogroup} waits for them and throws what they threw. */
    public void run(TeamBody<X> body) {
        Task parent = TaskScope.creator(ThreadContext.current());
        deferrable &= parent.canDefer() && site.isSafeToDefer();
        divide(parent.runner().arena().size());
        if (grouped) {
            runGroup(body);
        } else if (deferrable && parent.wantsToDefer()) {
            parent.defer(() -> runGroup(body), false, List.of());
        } else {
            parent.include(() -> runGroup(body), false);
        }
    }

    private void divide(int threads) {
        if (reductions.dependOnOrder()) {
            long most = reductions.holdArrays() ? reductions.blocks(trips) : MOST_TASKS_OF_SUMS;
            tasks = tasks == 0 ? reductions.blocks(trips) : Math.min(tasks, most);
        } else if (tasks == 0) {
            tasks = (long) TASKS_PER_THREAD * threads;
        }
        if (trips <= MOST_TRIPS_OF_INTS) {
            // Translated code counts through a task in an int, if that is the type of the loop's variable.
            tasks = Math.max(tasks, Iterations.ceilDiv(trips, Integer.MAX_VALUE));
        }
        tasks = Math.min(tasks, trips);
        reductions.start((int) tasks, threads);
    }

    private void runGroup(TeamBody<X> body) {
        Task parent = TaskScope.presentTask(ThreadContext.current());
        Group opened = parent.openGroup();
        group = opened;
        try {
            runTasks(body, 0, tasks);
        } finally {
            parent.throwAtJoin(opened.close());
        }
    }

    private void runTasks(TeamBody<X> body, long first, long end) {
        Task parent = TaskScope.presentTask(ThreadContext.current());
        long ownEnd = end;
        for (long next = first; next < ownEnd && !isStopped(); next++) {
            while (deferrable && ownEnd - next > 1 && parent.wantsToDefer()) {
                long from = next + (ownEnd - next) / 2;
                long to = ownEnd;
                parent.defer(() -> runTasks(body, from, to), false, List.of());
                ownEnd = from;
            }
            long number = next;
            parent.include(() -> runTask(body, number), isFinal);
        }
    }

    private void runTask(TeamBody<X> body, long number) throws X {
        OmpShare share = new OmpShare(
                this, TaskScope.presentTask(ThreadContext.current()).runner().number());
        share.reset(0);
        Iterations.assignPart(share, number, tasks, trips);
        try {
            body.run(share);
        } catch (Throwable failure) {
            stop();
            throw failure;
        }
    }

    @Override
    public boolean claim(OmpShare share) {
        return false;
    }

    @Override
    public long trips() {
        return trips;
    }

    @Override
    public void stop() {
        stopped = true;
        requireNonNull(group).cancel();
    }

    @Override
    public boolean isStopped() {
        return stopped || TaskScope.presentTask(ThreadContext.current()).isCancelled();
    }
}
