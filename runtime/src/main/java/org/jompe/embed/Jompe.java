package org.jompe.embed;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jompe.env.OmpEnvironment;
import org.jompe.team.Compartment;
import org.jompe.team.ThreadContext;

/**
 * A runtime with workers of its own. Any thread may use it, several at once, and several runtimes may be open.
 *
 * <pre>{@code
 * try (Jompe jompe = Jompe.open()) {
 *     Param<Integer> scaling = Param.range("scaling", 1, 8, 1);
 *     TunedRegion frame = jompe.region("frame").minimise("E").bound(Limit.SECONDS, 1.0 / 30).param(scaling).build();
 *     frame.run(choice -> jompe.forRanges(0, rows, (from, to) -> draw(from, to, choice.get(scaling))));
 * }
 * }</pre>
 *
 * <p>Its loops and tasks are those of translated code. Directives and {@code Omp} routines that they reach use this runtime.
 */
public final class Jompe implements AutoCloseable {
    final Compartment compartment;
    final Consumer<RegionStatistics> listener;

    final Regions regions = new Regions();

    private final Loops loops;

    private Jompe(Builder builder) {
        compartment = new Compartment(builder.threads);
        listener = builder.listener;
        loops = new Loops(compartment);
    }

    /** Opens a runtime with the default settings. It starts no thread until there is work for one. */
    public static Jompe open() {
        return builder().open();
    }

    /** Starts to describe a runtime. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts to describe a region. The name labels it in reports, and identifies it in the tuning cache. */
    public TunedRegion.Builder region(String name) {
        return new TunedRegion.Builder(this, name);
    }

    /**
     * Runs a loop from {@code from} up to, and without, {@code to}, by handing ranges of it to the threads of a team. A loop
     * that has proved too short to share stays on the caller. The first exception ends it, and is thrown here.
     */
    public <X extends Throwable> void forRanges(int from, int to, Range<X> body) throws X {
        loops.forRanges(from, to, body, body.getClass());
    }

    /** As {@link #forRanges}, with a call for each index. */
    public void forEach(int from, int to, IntConsumer body) {
        IndexLoops.Loop loop = IndexLoops.of(body, Math.max(0, (long) to - from));
        loops.forRanges(from, to, (first, end) -> loop.run(body, first, end), body.getClass());
    }

    /** Adds up what the ranges of a loop return. The result has the same bits for every team size and every run. */
    public <X extends Throwable> double sum(int from, int to, DoubleRange<X> body) throws X {
        return loops.sum(from, to, body);
    }

    /** Adds up the whole numbers that the ranges of a loop return. */
    public <X extends Throwable> long count(int from, int to, LongRange<X> body) throws X {
        return loops.count(from, to, body);
    }

    /**
     * Combines what the ranges of a loop return, from left to right and starting with {@code first}. The ranges are the
     * same for every team size, and the combiner runs on the caller.
     */
    public <T, X extends Throwable> T reduce(
            int from, int to, T first, ValueRange<T, X> body, BinaryOperator<T> combiner) throws X {
        return loops.reduce(from, to, first, body, combiner);
    }

    /** Opens a scope for tasks, which the same thread has to close. */
    public Tasks tasks() {
        return new Tasks(compartment);
    }

    /**
     * Returns the figures of each region that has run, in the order in which they were built. A region that the application
     * has dropped may be missing once a thousand more have been built.
     */
    public List<RegionStatistics> statistics() {
        return regions.list().stream()
                .flatMap(region -> region.statistics().stream())
                .toList();
    }

    /**
     * Waits for the calls under way, and ends every thread of this runtime. The last runtime to close also restores the
     * machine's knobs and releases its meter, unless translated code has entered a region. Only {@link #statistics} works
     * afterwards.
     *
     * @throws IllegalStateException if it is called from work that this runtime is running
     */
    @Override
    public void close() {
        compartment.close();
        regions.close();
    }

    /** The settings of a runtime. The meter and the knobs belong to the whole process, and follow the {@code JOMPE_} settings. */
    public static final class Builder {
        private int threads = OmpEnvironment.INITIAL_CONTROLS.threads();
        private Consumer<RegionStatistics> listener = statistics -> {};

        private Builder() {}

        /** Sets the size of the largest team, the caller included. The default is that of translated code. */
        public Builder threads(int count) {
            threads = ThreadContext.checkedTeamSize(count, "Jompe.Builder.threads");
            return this;
        }

        /**
         * Sets who hears when a region settles, changes its choice, or finds its bounds out of reach. It is called on the
         * thread that has just left the region, and what it throws goes to that thread's handler of uncaught exceptions.
         */
        public Builder listener(Consumer<RegionStatistics> onChoice) {
            listener = requireNonNull(onChoice, "listener");
            return this;
        }

        /** Opens the runtime. */
        public Jompe open() {
            return new Jompe(this);
        }
    }

    /** Runs the indexes from {@code from} up to, and without, {@code to}. */
    @FunctionalInterface
    public interface Range<X extends Throwable> {
        /** Runs them. */
        void run(int from, int to) throws X;
    }

    /** A {@link Range} with a floating-point result. */
    @FunctionalInterface
    public interface DoubleRange<X extends Throwable> {
        /** Runs the indexes, and returns their part of the sum. */
        double run(int from, int to) throws X;
    }

    /** A {@link Range} with a whole number as its result. */
    @FunctionalInterface
    public interface LongRange<X extends Throwable> {
        /** Runs the indexes, and returns their part of the count. */
        long run(int from, int to) throws X;
    }

    /** A {@link Range} with any result. */
    @FunctionalInterface
    public interface ValueRange<T, X extends Throwable> {
        /** Runs the indexes, and returns their part of the result. */
        T run(int from, int to) throws X;
    }
}
