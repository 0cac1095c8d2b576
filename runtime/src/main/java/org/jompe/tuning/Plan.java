package org.jompe.tuning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import org.jompe.optimizer.Bounds;
import org.jompe.optimizer.Configuration;
import org.jompe.optimizer.Knob;
import org.jompe.optimizer.KnobSpace;
import org.jompe.optimizer.Measurement;
import org.jompe.optimizer.Tuner;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/**
 * The tuning of a region for one set of ranges and {@link Circumstances}. Thread-safe.
 *
 * <p>Its knobs are the params in order, then threads, then frequency. One that may not be turned has a single value.
 */
final class Plan {
    private final Clauses clauses;
    private final List<Param> params;
    private final Circumstances circumstances;
    private final KnobSpace space;
    private final long worstQuality;
    private final Tuner tuner;

    /** Guards the tuner. It is not a monitor, so that an exit can pass it by, and a virtual thread is not pinned. */
    private final ReentrantLock lock = new ReentrantLock();

    private volatile Decision decision;

    Plan(Clauses clauses, List<Param> params, Request request, Circumstances circumstances, Machine machine) {
        this.clauses = clauses;
        this.params = params;
        this.circumstances = circumstances;
        this.space = new KnobSpace(knobs(clauses.hasObjective() && machine.turnsKnobs), circumstances.qualityLimit());
        this.worstQuality = space.worstQuality();
        this.tuner = new Tuner(clauses.objective(), space, machine.search, clauses.seed());
        this.decision = decideUnderBoundsOf(request);
    }

    private List<Knob> knobs(boolean mayTurn) {
        List<Knob> knobs = new ArrayList<>();
        for (Param param : params) {
            knobs.add(param.knob());
        }
        knobs.add(Knob.threads(Math.max(1, circumstances.threads())));
        Frequency frequency = circumstances.frequency();
        knobs.add(Knob.frequency(frequency == null || circumstances.fixedMhz() > 0 ? 1 : frequency.positions()));
        if (!mayTurn) {
            knobs.replaceAll(Knob::heldAtDefault);
        }
        return knobs;
    }

    List<Param> params() {
        return params;
    }

    Circumstances circumstances() {
        return circumstances;
    }

    /** Returns whether this is the plan for such an entry. All Q limits that rule nothing out are the same. */
    boolean serves(Request request, long qualityLimit, int threads, @Nullable Frequency frequency, boolean counted) {
        return Math.min(qualityLimit, worstQuality) == Math.min(circumstances.qualityLimit(), worstQuality)
                && circumstances.are(threads, frequency, request.mhz, counted)
                && hasParamsOf(request);
    }

    boolean hasParamsOf(Request request) {
        for (int i = 0; i < params.size(); i++) {
            if (!params.get(i).isAskedFor(request.params[i])) {
                return false;
            }
        }
        return true;
    }

    /** Returns what an entry with the request's bounds is to run. */
    Decision decide(Request request) {
        Decision current = decision;
        if (current.hasBoundsOf(request)) {
            return current;
        }
        lock.lock();
        try {
            current = decideUnderBoundsOf(request);
            decision = current;
            return current;
        } finally {
            lock.unlock();
        }
    }

    /** Teaches the tuner, unless another thread is doing so: one execution more or less is not worth a wait. */
    void learn(Configuration configuration, Measurement measurement) {
        if (!lock.tryLock()) {
            return;
        }
        try {
            tuner.observe(configuration, measurement);
            Decision current = decision;
            if (!tuner.configuration().equals(current.configuration)
                    || tuner.observationInterval() != current.observationInterval) {
                decision = decideUnder(current.bounds, current.givenBounds);
            }
        } finally {
            lock.unlock();
        }
    }

    private Decision decideUnderBoundsOf(Request request) {
        Bounds bounds = clauses.bounds(request);
        tuner.setBounds(bounds);
        return decideUnder(bounds, Arrays.copyOf(request.bounds, request.boundCount));
    }

    private Decision decideUnder(Bounds bounds, double[] givenBounds) {
        return new Decision(this, tuner.configuration(), tuner.observationInterval(), bounds, givenBounds);
    }

    Values values(Configuration configuration) {
        return new Values(clauses.place(), params, configuration);
    }

    int teamLimit(Configuration configuration) {
        int position = configuration.position(params.size());
        return position == 0 ? ThreadContext.NO_LIMIT : circumstances.threads() - position;
    }

    int frequencyLevel(Configuration configuration) {
        Frequency frequency = circumstances.frequency();
        if (frequency == null) {
            return Frequency.UNTOUCHED;
        }
        return circumstances.fixedMhz() > 0
                ? frequency.nearestLevel(circumstances.fixedMhz())
                : frequency.levelAt(configuration.position(params.size() + 1));
    }

    double[] latestBounds() {
        return decision.givenBounds;
    }

    RegionSummary.Choice summarise() {
        lock.lock();
        try {
            Configuration choice = tuner.choice();
            List<RegionSummary.ParamValue> values = new ArrayList<>();
            for (int i = 0; i < params.size(); i++) {
                Param param = params.get(i);
                values.add(new RegionSummary.ParamValue(param.name(), param.labelAt(choice.position(i))));
            }
            Frequency frequency = circumstances.frequency();
            return new RegionSummary.Choice(
                    tuner.hasSettled(),
                    tuner.boundsAreOutOfReach(),
                    Math.min(circumstances.threads(), teamLimit(choice)),
                    frequency == null ? Double.NaN : frequency.mhz(frequencyLevel(choice)),
                    values,
                    space.quality(choice));
        } finally {
            lock.unlock();
        }
    }
}
