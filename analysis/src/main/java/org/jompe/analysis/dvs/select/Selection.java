package org.jompe.analysis.dvs.select;

import static java.util.Comparator.comparingDouble;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jompe.analysis.dvs.profile.Profile;

/** The best single region by Hsu and Kremer's equations 1 to 3, the best set by their section 4.10, and the plan. */
public final class Selection {
    /** What the first directive of a run takes to load the runtime and to find the knobs. */
    static final double START_UP_SECONDS = 0.061;

    /** The share of the energy that directives must save to be worth having, and several to be preferred to one. */
    private static final double LEAST_SAVING = 0.002;

    private static final Duration PATIENCE = Duration.ofMillis(2500);
    private static final Comparator<Outcome> BY_ENERGY =
            comparingDouble(outcome -> outcome.cost().joules());

    /**
     * What the user asks for.
     *
     * @param slowdown r: 0.05 allows 5% more time
     * @param leastShare ρ: the share of the time that a single region must have
     * @param transitionSeconds what one change of setting takes
     * @param several whether to solve the multi-region programme too
     */
    public record Goal(double slowdown, double leastShare, double transitionSeconds, boolean several) {}

    final Forecast forecast;
    final Goal goal;

    /** The part of the slow-down that is kept for the start-up. A short profile stands for a longer run, so half at most. */
    final double reservedSeconds;

    final Outcome single;
    final Optional<Outcome> several;
    final Outcome chosen;

    /** Solves both problems. */
    public Selection(Profile profile, Goal goal) {
        this.goal = goal;
        forecast = new Forecast(profile, goal.transitionSeconds);
        double allowance = goal.slowdown * forecast.baseline.seconds();
        reservedSeconds = Math.min(START_UP_SECONDS, allowance / 2);
        double limit = forecast.baseline.seconds() + allowance - reservedSeconds;
        Outcome none = outcomeOf(forecast, List.of());
        single = better(none, bestSingle(forecast, goal.leastShare, limit));
        several = goal.several ? Optional.of(better(none, bestSeveral(forecast, limit))) : Optional.empty();
        chosen = better(single, several);
    }

    /** Returns the directives of the better solution. */
    public Plan plan() {
        return Plan.of(forecast.profile, chosen.choices());
    }

    private static Optional<Outcome> bestSingle(Forecast forecast, double leastShare, double limitSeconds) {
        return forecast.profile.regions().stream()
                .filter(region -> region.placeable() && forecast.profile.shareOf(region) >= leastShare)
                .flatMap(region -> IntStream.range(0, forecast.top)
                        .mapToObj(setting -> outcomeOf(forecast, List.of(new Choice(region, setting)))))
                .filter(outcome -> outcome.cost().seconds() <= limitSeconds)
                .min(BY_ENERGY);
    }

    private static Optional<Outcome> bestSeveral(Forecast forecast, double limitSeconds) {
        return new Partition(forecast)
                .within(limitSeconds).stream()
                        .flatMap(regions -> new MultiRegion(forecast, regions).solve(limitSeconds, PATIENCE).stream())
                        .min(BY_ENERGY);
    }

    private static Outcome outcomeOf(Forecast forecast, List<Choice> choices) {
        return new Outcome(choices, forecast.with(choices), 0);
    }

    private static Outcome better(Outcome simple, Optional<Outcome> other) {
        return other.filter(outcome -> outcome.cost().joules()
                        < (1 - LEAST_SAVING) * simple.cost().joules())
                .orElse(simple);
    }
}
