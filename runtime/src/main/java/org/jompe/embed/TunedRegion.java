package org.jompe.embed;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jompe.lowered.RegionExecution;
import org.jompe.team.Compartment;
import org.jompe.tuning.Machine;
import org.jompe.tuning.Region;
import org.jompe.tuning.RegionSummary;
import org.jspecify.annotations.Nullable;

/**
 * Code that runs again and again under an objective. Each execution runs once, in place, on the caller, and its
 * configuration governs the loops and tasks inside it. Any thread may use it, several at once.
 */
public final class TunedRegion {
    final Region region;

    private final Compartment compartment;
    private final List<Param<?>> params;
    private final List<Limit> limits;

    /** By position in {@link #limits}. Copied on write. */
    private volatile double[] bounds;

    /** Only a cache, and immutable, so races on it are harmless. */
    private @Nullable Choice lastChoice;

    TunedRegion(Builder builder, Machine machine) {
        compartment = builder.runtime.compartment;
        params = List.copyOf(builder.params);
        limits = List.copyOf(builder.bounds.keySet());
        bounds = builder.bounds.values().stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
        List<String> names = params.stream().map(param -> param.name).toList();
        region = Region.create(machine, builder.name, builder.name, builder.objective(), names);
        region.listen(summary -> builder.runtime.listener.accept(RegionStatistics.of(summary)));
    }

    /**
     * Runs one execution.
     *
     * @throws IllegalArgumentException if a param's range is bad, or no value meets the bound on degradation
     */
    @SuppressWarnings("try")
    public <X extends Throwable> void run(Body<X> body) throws X {
        try (Compartment.Visit visit = compartment.enter()) {
            RegionExecution execution = enter();
            try {
                body.run(choiceOf(execution));
            } catch (Throwable failure) {
                execution.fail();
                throw failure;
            } finally {
                execution.close();
            }
        }
    }

    /** As {@link #run}, with a result. */
    public <T extends @Nullable Object, X extends Throwable> T call(Call<T, X> body) throws X {
        List<T> result = new ArrayList<>(1);
        run(choice -> result.add(body.call(choice)));
        return result.get(0);
    }

    /**
     * Changes a bound, from the next execution on.
     *
     * @throws IllegalArgumentException if the region was built without such a bound
     */
    public synchronized void setBound(Limit limit, double most) {
        int position = limits.indexOf(limit);
        if (position < 0) {
            throw new IllegalArgumentException(
                    "the region has no bound on " + limit + "; give it one when it is built");
        }
        double[] changed = bounds.clone();
        changed[position] = checked(limit, most);
        bounds = changed;
    }

    /** Returns the region's figures, once an execution has ended. */
    public Optional<RegionStatistics> statistics() {
        RegionSummary summary = region.summarise();
        return summary == null ? Optional.empty() : Optional.of(RegionStatistics.of(summary));
    }

    private RegionExecution enter() {
        RegionExecution execution = RegionExecution.prepare(region);
        for (double bound : bounds) {
            execution.bound(bound);
        }
        for (int position = 0; position < params.size(); position++) {
            params.get(position).describe.accept(execution);
        }
        return execution.enter();
    }

    private Choice choiceOf(RegionExecution execution) {
        Choice choice = lastChoice;
        if (choice == null || choice.configuration != execution.values()) {
            choice = new Choice(params, execution);
            lastChoice = choice;
        }
        return choice;
    }

    private static double checked(Limit limit, double most) {
        if (!(most >= 0)) {
            throw new IllegalArgumentException("the bound on " + limit + " must not be " + most);
        }
        return most;
    }

    /** What an execution runs. */
    @FunctionalInterface
    public interface Body<X extends Throwable> {
        /** Runs with the values chosen for this execution. */
        void run(Choice choice) throws X;
    }

    /** What an execution runs for a result. */
    @FunctionalInterface
    public interface Call<T extends @Nullable Object, X extends Throwable> {
        /** Returns the result for the values chosen for this execution. */
        T call(Choice choice) throws X;
    }

    /** The clauses of a region. With neither weights nor bounds, it only measures, at the best quality. */
    public static final class Builder {
        final Jompe runtime;

        private final String name;
        private final Map<Limit, Double> bounds = new EnumMap<>(Limit.class);
        private final List<Param<?>> params = new ArrayList<>();
        private String weights = "";

        Builder(Jompe runtime, String name) {
            this.runtime = runtime;
            this.name = requireNonNull(name, "name");
        }

        /** Says what to minimise, as in a directive: {@code "E"}, {@code "0.8*E + 0.2*T"} or {@code "EDP"}. */
        public Builder minimise(String objective) {
            if (objective.contains(":")) {
                throw new IllegalArgumentException(
                        name + ": give bounds with bound(...), not in \"" + objective + "\"");
            }
            weights = objective.strip();
            return this;
        }

        /** Gives a bound its first value, which an execution may reach but not exceed. */
        public Builder bound(Limit limit, double most) {
            bounds.put(limit, checked(limit, most));
            return this;
        }

        /** Adds a value for the region to choose. */
        public Builder param(Param<?> param) {
            if (params.stream().anyMatch(other -> other.name.equals(param.name))) {
                throw new IllegalArgumentException(name + ": it already has a param named " + param);
            }
            params.add(param);
            return this;
        }

        /**
         * Creates the region. Each one searches for itself, so build it once for all its executions.
         *
         * @throws IllegalArgumentException if the objective is malformed
         */
        public TunedRegion build() {
            return runtime.regions.add(this);
        }

        private String objective() {
            String constraints = bounds.keySet().stream()
                    .map(limit -> limit.metric + " <= " + limit.name().toLowerCase(Locale.ROOT))
                    .collect(Collectors.joining("; "));
            return constraints.isEmpty() ? weights : weights + " : " + constraints;
        }
    }
}
