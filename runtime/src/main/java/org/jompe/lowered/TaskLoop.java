package org.jompe.lowered;

import static java.util.Objects.requireNonNull;

import org.jompe.loop.Iterations;
import org.jompe.task.Group;
import org.jompe.task.Spawning;
import org.jompe.task.Task;
import org.jompe.task.TaskStack;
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
    private @Nullable TeamBody<X> body;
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

    /** Returns where to state the reductions. */
    public OmpReductions reductions() {
        return reductions.at(site.place);
    }

    /** Creates the tasks, and unless there is a {@code nogroup} waits for them and throws what they threw. */
    public void run(TeamBody<X> body) {
        OmpStack stack = OmpTask.stack();
        int threads = Spawning.surroundings(stack).runner().arena().size();
        deferrable &= Spawning.canDefer(stack) && site.isSafeToDefer(stack);
        this.body = body;
        divide(threads);
        if (grouped) {
            runGroup(stack);
        } else if (deferrable && Spawning.wantsToDefer(stack)) {
            Spawning.defer(stack, this::runGroup, false);
        } else if (!Spawning.discards(stack)) {
            stack.include(this::runGroup, false);
        }
    }

    private void divide(int threads) {
        if (reductions.dependOnOrder()) {
            long blocks = reductions.blocks(trips, site.has(Site.LIGHT));
            tasks = tasks == 0 ? blocks : Math.min(tasks, reductions.holdArrays() ? blocks : MOST_TASKS_OF_SUMS);
        } else if (tasks == 0) {
            tasks = (long) TASKS_PER_THREAD * threads;
        }
        if (trips <= MOST_TRIPS_OF_INTS) {
            // Translated code counts through a task in an int, if that is the type of the loop's variable.
            tasks = Math.max(tasks, Iterations.ceilDiv(trips, Integer.MAX_VALUE));
        }
        tasks = Math.min(tasks, trips);
        reductions.startLoop((int) tasks, threads);
    }

    private void runGroup(TaskStack stack) {
        Task parent = stack.present();
        Group opened = parent.openGroup();
        group = opened;
        try {
            Spawning.startSplitting(stack);
            new Part(0, tasks).runOn(stack);
        } finally {
            parent.throwAtJoin(opened.close());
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
        return isStoppedFor(OmpTask.stack());
    }

    private boolean isStoppedFor(TaskStack stack) {
        return stopped || requireNonNull(stack.recorded()).isCancelled();
    }

    /** Consecutive tasks, which one thread runs with one share, but for the halves that it leaves to others. */
    private final class Part implements Task.Body {
        private final long first;
        private final long end;

        Part(long first, long end) {
            this.first = first;
            this.end = end;
        }

        @Override
        public void runOn(TaskStack stack) {
            OmpShare share = new OmpShare(
                    TaskLoop.this, requireNonNull(stack.recorded()).runner().number());
            Task.Body task = any -> runTask(share);
            long ownEnd = end;
            for (long next = first; next < ownEnd && !isStoppedFor(stack); next++) {
                while (deferrable && ownEnd - next > 1 && Spawning.wantsToSplit(stack)) {
                    long half = next + (ownEnd - next) / 2;
                    Spawning.deferAlone(stack, new Part(half, ownEnd), false);
                    ownEnd = half;
                }
                share.reset(0);
                Iterations.assignPart(share, next, tasks, trips);
                stack.include(task, isFinal);
            }
        }

        private void runTask(OmpShare share) throws X {
            try {
                requireNonNull(body).run(share);
            } catch (Throwable failure) {
                stop();
                throw failure;
            }
        }
    }
}
