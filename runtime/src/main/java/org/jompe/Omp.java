package org.jompe;

import java.nio.file.Path;
import java.util.List;
import org.jompe.env.Controls;
import org.jompe.env.OmpEnvironment;
import org.jompe.env.Schedule;
import org.jompe.lowered.OmpSync;
import org.jompe.lowered.OmpTask;
import org.jompe.platform.host.Topology;
import org.jompe.task.Runner;
import org.jompe.task.Task;
import org.jompe.task.TaskStack;
import org.jompe.team.Ancestor;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/**
 * OpenMP's host routines. In untranslated code they describe a team of one.
 *
 * <p>What a setter sets holds for the calling thread and the teams that it forms, until it leaves its innermost team
 * or task.
 */
public final class Omp {
    private static final double NANOS_PER_SECOND = 1e9;

    /** The kinds of schedule. */
    public enum ScheduleKind {
        /** Each thread's iterations are fixed by its number. */
        STATIC,
        /** Threads take one chunk at a time. */
        DYNAMIC,
        /** Threads take chunks that shrink. */
        GUIDED,
        /** Work stealing, as without a {@code schedule} clause. */
        AUTO
    }

    /** The policies for binding threads to processors. */
    public enum ProcBind {
        /** Threads are not bound. */
        FALSE,
        /** Threads are bound, in a way that the runtime chooses. */
        TRUE,
        /** On the place of the team's first thread. */
        PRIMARY,
        /** On places next to each other. */
        CLOSE,
        /** On places as far apart as can be. */
        SPREAD
    }

    /**
     * What {@code schedule(runtime)} stands for.
     *
     * @param kind how the iterations are dealt out
     * @param chunk the chunk size, or 0 for the kind's default
     */
    public record RuntimeSchedule(ScheduleKind kind, int chunk) {}

    private Omp() {}

    /**
     * Throws unless this very call has been through the translator, so that a broken build cannot run serially unnoticed.
     *
     * @throws IllegalStateException always, since the translator replaces the call
     */
    @SuppressWarnings("DoNotCallSuggester")
    public static void requireTranslated() {
        throw new IllegalStateException(
                "this class was compiled without Jompe's translator, so its directives do nothing;"
                        + " add jompe-maven-plugin to the build, or use `jompe translate`");
    }

    /** Does what the {@code barrier} directive does. */
    public static void barrier() {
        OmpSync.barrier();
    }

    /**
     * Does what the {@code taskwait} directive does. A file with no directive is not translated and has no tasks of its own,
     * so there it waits for those of the nearest caller that has, as in C.
     */
    public static void taskwait() {
        tasks().taskwait();
    }

    /** Returns the calling thread's number in its team, from 0. */
    public static int getThreadNum() {
        ThreadContext context = ThreadContext.current();
        Runner runner = runnerOfSharedTask(context);
        return runner != null ? runner.number() : context.threadNumber();
    }

    /** Returns the size of the calling thread's team, which is 1 outside any parallel construct or task. */
    public static int getNumThreads() {
        ThreadContext context = ThreadContext.current();
        Runner runner = runnerOfSharedTask(context);
        return runner != null ? runner.arena().size() : context.teamSize();
    }

    /** Returns the size of the largest team that a construct without {@code num_threads} could get here. */
    public static int getMaxThreads() {
        return ThreadContext.current().maxThreads();
    }

    /**
     * Sets the size of teams without {@code num_threads}.
     *
     * @throws IllegalArgumentException if {@code threads} is not between 1 and 4096
     */
    public static void setNumThreads(int threads) {
        set(controls().withThreads(ThreadContext.checkedTeamSize(threads, "Omp.setNumThreads")));
    }

    /** Returns the size that no team exceeds. */
    public static int getThreadLimit() {
        return OmpEnvironment.THREAD_LIMIT;
    }

    /** Returns how many processors this process may use. */
    public static int getNumProcs() {
        return OmpEnvironment.PROCESSORS;
    }

    /** Returns whether the calling thread is within a team of more than one thread. */
    public static boolean inParallel() {
        return getActiveLevel() > 0;
    }

    /** Returns how many parallel constructs enclose the call. */
    public static int getLevel() {
        return ThreadContext.current().level();
    }

    /** Returns how many of those have more than one thread. */
    public static int getActiveLevel() {
        return ThreadContext.current().activeLevel();
    }

    /** Returns the number of the calling thread's ancestor in the team at a level, or -1 if there is no such level. */
    public static int getAncestorThreadNum(int level) {
        return Ancestor.at(level).number();
    }

    /** Returns the size of the enclosing team at a level, or -1 if there is no such level. */
    public static int getTeamSize(int level) {
        return Ancestor.at(level).teamSize();
    }

    /** Returns how many nested teams may have more than one thread. */
    public static int getMaxActiveLevels() {
        return controls().maxActiveLevels();
    }

    /**
     * Sets how many nested teams may have more than one thread.
     *
     * @throws IllegalArgumentException if {@code levels} is negative
     */
    public static void setMaxActiveLevels(int levels) {
        if (levels < 0) {
            throw new IllegalArgumentException("Omp.setMaxActiveLevels: " + levels + " is negative");
        }
        set(controls().withMaxActiveLevels(Math.min(levels, getSupportedActiveLevels())));
    }

    /** Returns the most that {@link #getMaxActiveLevels} can be. */
    public static int getSupportedActiveLevels() {
        return OmpEnvironment.MOST_ACTIVE_LEVELS;
    }

    /** Returns whether nested teams may have more than one thread. */
    public static boolean getNested() {
        return getMaxActiveLevels() > 1;
    }

    /** Lets nested teams have more than one thread at every level, or at none. */
    public static void setNested(boolean nested) {
        setMaxActiveLevels(nested ? getSupportedActiveLevels() : Math.min(1, getMaxActiveLevels()));
    }

    /** Returns whether an objective may shrink teams, as it may unless {@code OMP_DYNAMIC} is false. */
    public static boolean getDynamic() {
        return controls().dynamic();
    }

    /** Permits or forbids an objective to shrink teams. Nothing else ever does. */
    public static void setDynamic(boolean dynamic) {
        set(controls().withDynamic(dynamic));
    }

    /** Returns what {@code schedule(runtime)} stands for. */
    public static RuntimeSchedule getSchedule() {
        Schedule schedule = controls().schedule();
        ScheduleKind kind = switch (schedule.kind()) {
            case BALANCED -> ScheduleKind.AUTO;
            case STATIC -> ScheduleKind.STATIC;
            case DYNAMIC, MONOTONIC_DYNAMIC -> ScheduleKind.DYNAMIC;
            case GUIDED -> ScheduleKind.GUIDED;
        };
        return new RuntimeSchedule(kind, (int) schedule.chunk());
    }

    /** Sets what {@code schedule(runtime)} stands for. A chunk size below 1 means the kind's default. */
    public static void setSchedule(ScheduleKind kind, int chunk) {
        Schedule schedule = kind == ScheduleKind.AUTO
                ? Schedule.BALANCED
                : new Schedule(Schedule.Kind.valueOf(kind.name()), Math.max(0, chunk));
        set(controls().withSchedule(schedule));
    }

    /** Returns true, since cancellation is always enabled. */
    public static boolean getCancellation() {
        return true;
    }

    /** Returns whether the call is within an explicit task. */
    public static boolean inExplicitTask() {
        return tasks().isInTask();
    }

    /** Returns whether the call is within a final task. */
    public static boolean inFinal() {
        return tasks().isFinal();
    }

    /** Returns the policy that {@code OMP_PROC_BIND} asks of a team formed here. */
    public static ProcBind getProcBind() {
        List<String> byLevel = OmpEnvironment.PROC_BIND;
        return ProcBind.valueOf(byLevel.get(Math.min(getLevel(), byLevel.size() - 1)));
    }

    /** Returns the number of places to which threads can be bound: the hardware threads that the process may use. */
    public static int getNumPlaces() {
        return Topology.read(Path.of("/sys")).places().size();
    }

    /** Returns the place to which the calling thread is bound, or -1. */
    public static int getPlaceNum() {
        return ThreadContext.current().placement().place();
    }

    /** Returns 0, since all tasks have the same priority. */
    public static int getMaxTaskPriority() {
        return 0;
    }

    /** Returns 0, since Jompe runs on the host only. */
    public static int getNumDevices() {
        return 0;
    }

    /** Returns true, since Jompe runs on the host only. */
    public static boolean isInitialDevice() {
        return true;
    }

    /** Returns the seconds since a fixed moment, on a clock that never goes back. */
    public static double getWtime() {
        return System.nanoTime() / NANOS_PER_SECOND;
    }

    /** Returns the unit of {@link #getWtime}'s clock in seconds. */
    public static double getWtick() {
        return 1 / NANOS_PER_SECOND;
    }

    /** Prints the {@code OMP_} variables in force at start-up on stderr. */
    public static void displayEnv() {
        System.err.print(OmpEnvironment.describe());
    }

    /** Tasks outside any {@code parallel} have a team of their own, which is no level of nesting. */
    private static @Nullable Runner runnerOfSharedTask(ThreadContext context) {
        Task task = context.activity() instanceof TaskStack stack && stack.isInTask() ? stack.recorded() : null;
        return task != null && task.runner().arena().size() > 1 ? task.runner() : null;
    }

    private static TaskStack tasks() {
        return OmpTask.stack();
    }

    private static Controls controls() {
        return ThreadContext.current().controls();
    }

    private static void set(Controls controls) {
        tasks().setControls(controls);
    }
}
