package org.jompe.tuning;

import org.jompe.optimizer.Bounds;
import org.jompe.optimizer.Measurement;
import org.jompe.optimizer.Metric;
import org.jompe.platform.meter.Source;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/** The CPU time and the joules of one {@link Execution}, which reuses it. */
final class Observation {
    private final ThreadContext context;
    private final Measurement measurement = new Measurement(0, 0, 0, 0, 0);
    private @Nullable ExecutionEvent event;
    private boolean startedCharging;
    private long callerCpuNanos;
    private long workerCpuNanos;
    private @Nullable Counter counter;
    private long visitorMark;

    private double seconds;
    private double cpuSeconds;
    private double estimatedJoules;
    private double countedJoules;

    Observation(ThreadContext context) {
        this.context = context;
    }

    void start(Machine machine, boolean owner) {
        event = Flight.isOn() ? ExecutionEvent.start() : null;
        startedCharging = !context.cpu().isChargingWorkers();
        context.cpu().setChargingWorkers(true);
        workerCpuNanos = context.cpu().workerCpuNanos();
        counter = owner ? machine.custody.counter() : null;
        if (counter != null) {
            visitorMark = machine.custody.visitorMark();
            counter.start();
        }
        callerCpuNanos = machine.clock.threadCpuNanos();
    }

    void stop(Machine machine, long nanos, double seconds, double relativeFrequency) {
        this.seconds = seconds;
        // The CPU clock is read outside the timed interval. A thread without one is taken to have been busy.
        double callerSeconds = callerCpuNanos < 0
                ? seconds
                : Math.max(0, Math.min(seconds, (machine.clock.threadCpuNanos() - callerCpuNanos) / 1e9));
        measurement.setBusySeconds(callerSeconds);
        cpuSeconds = callerSeconds + (context.cpu().workerCpuNanos() - workerCpuNanos) / 1e9;
        estimatedJoules = machine.estimate.joules(cpuSeconds, seconds, relativeFrequency);
        countedJoules = Double.NaN;
        if (counter != null) {
            double joules = counter.stop(nanos, seconds);
            countedJoules = machine.custody.hadNoVisitorSince(visitorMark) ? joules : Double.NaN;
        }
    }

    /** Tells the flight recorder, if it is listening. */
    void publish(Machine machine, Decision ran, int weight, boolean failed) {
        if (event != null) {
            Source source = counter != null && isCounted() ? counter.source() : machine.estimate.source();
            event.finish(ran, cpuSeconds, joules(), source, weight, failed);
            event = null;
        }
    }

    private double joules() {
        return isCounted() ? countedJoules : estimatedJoules;
    }

    void stopCharging() {
        if (startedCharging) {
            startedCharging = false;
            context.cpu().setChargingWorkers(false);
        }
    }

    /** Returns whether the counter's reading was sound, and this execution's alone. */
    private boolean isCounted() {
        return !Double.isNaN(countedJoules);
    }

    /** Returns whether the execution was long enough for the counter to judge it by itself. */
    private boolean isResolved() {
        return counter != null && counter.resolves(seconds);
    }

    void addTo(Totals totals, int weight) {
        totals.addObservation(weight, seconds, cpuSeconds, estimatedJoules, countedJoules);
    }

    /** Holds an execution that has ended normally against its P and E bounds, and tells its tuner. */
    void teach(Decision ran, Region region, Request request, double gapSeconds) {
        if (counter != null) {
            region.noteReading(isCounted());
        }
        boolean counted = ran.plan.layout.circumstances.counted();
        if (!measure(region.machine, counted, gapSeconds)) {
            return;
        }
        if (!counted || isResolved()) {
            double idleSeconds =
                    Bounds.idleSeconds(region.clauses.tightest(Metric.T, request.bounds), seconds, gapSeconds);
            double joules = measurement.joules();
            region.totals.check(Metric.P, joules / Math.max(seconds, 1e-9), request.bounds);
            region.totals.check(Metric.E, joules + idleSeconds * measurement.idleWatts(), request.bounds);
        }
        ran.plan.learn(ran, request, measurement);
    }

    /** Returns false if counted joules are wanted and there are none: a tuner must never mix its sources. */
    private boolean measure(Machine machine, boolean counted, double gapSeconds) {
        double modelIdleWatts = machine.estimate.idleWatts();
        if (!counted) {
            measurement.set(seconds, estimatedJoules, gapSeconds, modelIdleWatts, 0);
            return true;
        }
        if (counter == null || !isCounted()) {
            return false;
        }
        measurement.set(seconds, countedJoules, gapSeconds, counter.idleWatts(modelIdleWatts), counter.tickSeconds());
        return true;
    }
}
