package org.jompe.tuning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jompe.optimizer.Constraint;
import org.jompe.optimizer.Metric;
import org.jompe.optimizer.Objective;
import org.jspecify.annotations.Nullable;

/** The fixed part of a region's clauses, which gives the values in a {@link Request} their meaning. Immutable. */
final class Clauses {
    /** What a region without an objective wants: its best quality. */
    private static final String BEST_QUALITY = "Q";

    private final String place;
    private final String name;
    private final boolean hasObjective;
    private final Objective objective;
    private final Constraint[] constraints;
    private final List<String> paramNames;
    private final int[] deadlines;
    private final boolean boundsEnergy;

    Clauses(String place, String name, String objective, List<String> paramNames) {
        this.place = place;
        this.name = name;
        this.hasObjective = !objective.isEmpty();
        this.objective = Objective.parse(hasObjective ? objective : BEST_QUALITY);
        this.constraints = this.objective.constraints().toArray(new Constraint[0]);
        this.paramNames = List.copyOf(paramNames);
        this.deadlines = indexesOf(Metric.T);
        this.boundsEnergy = indexesOf(Metric.P).length + indexesOf(Metric.E).length > 0;
    }

    private int[] indexesOf(Metric metric) {
        int[] indexes = new int[constraints.length];
        int count = 0;
        for (int i = 0; i < constraints.length; i++) {
            if (constraints[i].metric() == metric) {
                indexes[count++] = i;
            }
        }
        return Arrays.copyOf(indexes, count);
    }

    /** Returns the error for a fault in the clauses of the region at that place. */
    static IllegalArgumentException error(String place, @Nullable String cause) {
        return new IllegalArgumentException(place + ": " + cause);
    }

    String place() {
        return place;
    }

    /** Returns the region's label, or an empty string. */
    String name() {
        return name;
    }

    /** Returns the objective as written, or an empty string. */
    String objectiveText() {
        return hasObjective ? objective.toString() : "";
    }

    boolean hasDeadline() {
        return deadlines.length > 0;
    }

    /** Returns false where it is quickly seen that an execution has kept every T bound. */
    boolean mayBeLate(long nanos, Request request) {
        return deadlines.length == 1 ? nanos + 1 >= 1e9 * request.bounds[deadlines[0]] : hasDeadline();
    }

    /** Returns whether there is a P or an E bound. */
    boolean boundsEnergy() {
        return boundsEnergy;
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

    /** Throws unless the request has a number for each clause, and a frequency that can be meant. */
    void check(Request request) {
        if (request.boundCount != constraints.length || request.paramCount != paramNames.size()) {
            throw new IllegalArgumentException("expected " + constraints.length + " bounds and " + paramNames.size()
                    + " params, but got " + request.boundCount + " and " + request.paramCount);
        }
        for (int i = 0; i < constraints.length; i++) {
            if (Double.isNaN(request.bounds[i])) {
                throw new IllegalArgumentException("the bound of " + constraints[i] + " is NaN");
            }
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
                double bound = request.bounds[i];
                limit = Math.min(limit, (long) (constraints[i].inclusive() ? Math.floor(bound) : Math.ceil(bound) - 1));
            }
        }
        return limit;
    }

    /** Returns the least bound on a metric, which is infinite if there is none. */
    double tightest(Metric metric, double[] bounds) {
        double tightest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < constraints.length; i++) {
            if (constraints[i].metric() == metric) {
                tightest = Math.min(tightest, bounds[i]);
            }
        }
        return tightest;
    }
}
