package org.jompe.tuning;

import java.util.ArrayList;
import java.util.List;
import org.jompe.optimizer.Bounds;
import org.jompe.optimizer.Constraint;
import org.jompe.optimizer.Metric;
import org.jompe.optimizer.Objective;
import org.jspecify.annotations.Nullable;

/** The fixed part of a region's clauses, which gives the values in a {@link Request} their meaning. Immutable. */
final class Clauses {
    /** What a region without an objective wants: its best quality. */
    private static final String BEST_QUALITY = "Q";

    private final String place;
    private final boolean hasObjective;
    private final Objective objective;
    private final Constraint[] constraints;
    private final List<String> paramNames;

    Clauses(String place, String objective, List<String> paramNames) {
        this.place = place;
        this.hasObjective = !objective.isEmpty();
        this.objective = Objective.parse(hasObjective ? objective : BEST_QUALITY);
        this.constraints = this.objective.constraints().toArray(new Constraint[0]);
        this.paramNames = List.copyOf(paramNames);
    }

    /** Returns the error for a fault in the clauses of the region at that place. */
    static IllegalArgumentException error(String place, @Nullable String cause) {
        return new IllegalArgumentException(place + ": " + cause);
    }

    String place() {
        return place;
    }

    boolean hasObjective() {
        return hasObjective;
    }

    Objective objective() {
        return objective;
    }

    /** The same program makes the same random picks on each run. */
    long seed() {
        return place.hashCode();
    }

    /** Throws unless the request has a value for each clause, and a frequency that can be meant. */
    void check(Request request) {
        if (request.boundCount != constraints.length || request.paramCount != paramNames.size()) {
            throw new IllegalArgumentException("expected " + constraints.length + " bounds and " + paramNames.size()
                    + " params, but got " + request.boundCount + " and " + request.paramCount);
        }
        if (request.fixesFrequency && !(request.mhz > 0)) {
            throw new IllegalArgumentException("frequency must be a positive number of MHz, not " + request.mhz);
        }
    }

    List<Param> params(Request request) {
        List<Param> params = new ArrayList<>();
        for (int i = 0; i < paramNames.size(); i++) {
            params.add(new Param(paramNames.get(i), request.params[i]));
        }
        return params;
    }

    /** Returns the largest whole Q that every Q bound allows. */
    long qualityLimit(Request request) {
        long limit = Long.MAX_VALUE;
        for (int i = 0; i < constraints.length; i++) {
            if (constraints[i].metric() == Metric.Q) {
                double bound = bound(request, i);
                limit = Math.min(limit, (long) (constraints[i].inclusive() ? Math.floor(bound) : Math.ceil(bound) - 1));
            }
        }
        return limit;
    }

    Bounds bounds(Request request) {
        return new Bounds(tightest(Metric.T, request), tightest(Metric.P, request), tightest(Metric.E, request));
    }

    private double tightest(Metric metric, Request request) {
        double tightest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < constraints.length; i++) {
            if (constraints[i].metric() == metric) {
                tightest = Math.min(tightest, bound(request, i));
            }
        }
        return tightest;
    }

    private double bound(Request request, int index) {
        double bound = request.bounds[index];
        if (Double.isNaN(bound)) {
            throw new IllegalArgumentException("the bound of " + constraints[index] + " is NaN");
        }
        return bound;
    }
}
