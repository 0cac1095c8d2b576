package org.jompe.tuning;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells the cache, the flight recorder and the listener of each new choice of a region, once. Thread-safe. */
@SuppressWarnings("ReferenceEquality") // A plan keeps its verdict until it changes.
final class Herald {
    private final Region region;
    private volatile @Nullable Consumer<RegionSummary> listener;
    private volatile Decision.@Nullable Verdict announced;

    Herald(Region region) {
        this.region = region;
    }

    void listen(Consumer<RegionSummary> onChoice) {
        listener = onChoice;
    }

    boolean hasNews(Plan plan) {
        Decision.Verdict verdict = plan.verdict();
        return verdict != null && verdict != announced;
    }

    void announce(Plan plan) {
        if (!takeNews(plan)) {
            return;
        }
        if (region.machine.cache != null && region.clauses.hasObjective()) {
            region.machine.cache.track(plan);
        }
        if (Flight.isOn() && region.clauses.hasObjective()) {
            ChoiceEvent.emit(region, plan);
        }
        tellListener();
    }

    private synchronized boolean takeNews(Plan plan) {
        Decision.Verdict before = announced;
        announced = plan.verdict();
        return announced != before;
    }

    /** What it throws is no failure of the execution. */
    private void tellListener() {
        Consumer<RegionSummary> hearer = listener;
        RegionSummary summary = hearer == null ? null : region.summarise();
        if (hearer != null && summary != null) {
            try {
                hearer.accept(summary);
            } catch (RuntimeException e) {
                Thread thread = Thread.currentThread();
                thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
            }
        }
    }
}
