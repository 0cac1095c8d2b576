package org.jompe.tuning;

import static org.jompe.platform.knob.Knob.Kind.FREQUENCY;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import org.jompe.optimizer.Configuration;
import org.jompe.optimizer.Knob;
import org.jompe.optimizer.KnobSpace;
import org.jompe.platform.cpu.CoreType;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/**
 * The knobs of a {@link Plan}, and what a configuration's positions mean. Immutable.
 *
 * <p>They are the params in order, then threads, then the platform's. One that may not be turned has a single value.
 */
final class Layout {
    final List<Param> params;
    final Circumstances circumstances;
    final Dial[] dials;
    final KnobSpace space;

    private final String place;
    private final Param[] paramArray;
    private final long worstQuality;
    private final @Nullable CoreType cores;

    Layout(
            Clauses clauses,
            List<Param> params,
            Circumstances circumstances,
            @Nullable CoreType cores,
            Machine machine) {
        this.cores = cores;
        this.place = clauses.place();
        this.params = params;
        this.paramArray = params.toArray(new Param[0]);
        this.circumstances = circumstances;
        this.dials = machine.custody.dials(circumstances.dials());
        this.space = new KnobSpace(knobs(clauses.hasObjective() && machine.turnsKnobs), circumstances.qualityLimit());
        this.worstQuality = space.worstQuality();
    }

    private List<Knob> knobs(boolean mayTurn) {
        List<Knob> knobs = new ArrayList<>();
        for (Param param : params) {
            knobs.add(param.knob());
        }
        knobs.add(Knob.threads(Math.max(1, circumstances.threads())));
        for (Dial dial : dials) {
            knobs.add(fixedValue(dial).isPresent() ? dial.forSearch().heldAtDefault() : dial.forSearch());
        }
        for (int i = 0; !mayTurn && i < knobs.size(); i++) {
            knobs.set(i, knobs.get(i).heldAtDefault());
        }
        return knobs;
    }

    /** Returns the largest Q that a configuration has. All limits that rule nothing out are the same. */
    long qualityLimit() {
        return Math.min(circumstances.qualityLimit(), worstQuality);
    }

    /** Returns whether these are the knobs for such an entry. */
    boolean serves(Request request, long qualityLimit, int threads, int dials, boolean counted) {
        return Math.min(qualityLimit, worstQuality) == qualityLimit()
                && circumstances.are(threads, dials, request.mhz, counted)
                && hasParamsOf(request);
    }

    boolean hasParamsOf(Request request) {
        for (int i = 0; i < paramArray.length; i++) {
            if (!paramArray[i].isAskedFor(request.params[i])) {
                return false;
            }
        }
        return true;
    }

    Values values(Configuration configuration) {
        return new Values(place, paramArray, configuration);
    }

    int teamLimit(Configuration configuration) {
        int position = configuration.position(params.size());
        return position == 0 ? ThreadContext.NO_LIMIT : circumstances.threads() - position;
    }

    int level(int dial, Configuration configuration) {
        OptionalDouble fixed = fixedValue(dials[dial]);
        return fixed.isPresent()
                ? dials[dial].knob.nearestLevel(fixed.getAsDouble())
                : dials[dial].levelAt(configuration.position(params.size() + 1 + dial));
    }

    /** Returns the value at which a clause holds the dial, if one does. */
    private OptionalDouble fixedValue(Dial dial) {
        if (circumstances.fixedMhz() > 0 && dial.is(FREQUENCY)) {
            return OptionalDouble.of(circumstances.fixedMhz());
        }
        return cores == null ? OptionalDouble.empty() : dial.knob.valueFor(cores);
    }

    /** Returns a decision in the terms of the program and of the machine. */
    Setting describe(Decision decision) {
        Configuration configuration = decision.configuration;
        List<RegionSummary.ParamValue> values = new ArrayList<>();
        for (int i = 0; i < params.size(); i++) {
            Param param = params.get(i);
            values.add(new RegionSummary.ParamValue(param.name(), param.labelAt(configuration.position(i))));
        }
        double mhz = Double.NaN;
        Map<String, String> others = new LinkedHashMap<>();
        for (int i = 0; i < dials.length; i++) {
            int level = dials[i].shown(level(i, configuration));
            if (dials[i].is(FREQUENCY)) {
                mhz = dials[i].knob.value(level);
            } else {
                others.put(dials[i].knob.kind().title(), dials[i].knob.label(level));
            }
        }
        int threads = Math.min(circumstances.threads(), decision.teamLimit);
        return new Setting(threads, mhz, others, values, space.quality(configuration));
    }

    /** Returns what the knobs stand for, which a tuner does not know. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner("; ");
        for (Param param : params) {
            text.add(param.toString());
        }
        for (Dial dial : dials) {
            OptionalDouble fixed = fixedValue(dial);
            text.add(dial.knob.kind().title() + (fixed.isPresent() ? " at " + fixed.getAsDouble() : ""));
        }
        return text.toString();
    }
}
