package org.jompe.tuning;

import java.util.Arrays;
import java.util.concurrent.locks.ReentrantLock;
import org.jompe.optimizer.Configuration;
import org.jompe.optimizer.Findings;
import org.jompe.optimizer.Learned;
import org.jompe.optimizer.Measurement;
import org.jompe.optimizer.Metric;
import org.jompe.optimizer.Tuner;
import org.jspecify.annotations.Nullable;

/** Drives a tuner for a {@link Plan}: one thread at a time, and never on one whose deadline that would break. Thread-safe. */
final class Tutor implements Runnable {
    /** Until one search has ended, any decision may have classes to load. */
    private static final double COLD_DECISION_SECONDS = 0.05;

    /** A decision stays on the caller only if the deadline leaves this many times its expected length. */
    private static final int DECISION_MARGIN = 4;

    private final Plan plan;
    private final Clauses clauses;
    private final Machine machine;

    /** Guards what follows. It is not a monitor, so that an exit can pass it by, and a virtual thread is not pinned. */
    private final ReentrantLock lock = new ReentrantLock();

    private final Tuner tuner;
    private final double[] latestBounds;
    private final boolean resumed;
    private long decidingNanos;
    private int fallsSeen;
    private volatile boolean decidingInBackground;

    /** Starts from the cached lesson if that fits, or else from what the sibling knows, or else from nothing. */
    Tutor(Plan plan, double[] bounds, @Nullable Learned cached, @Nullable Tutor sibling) {
        this.plan = plan;
        this.clauses = plan.clauses;
        this.machine = plan.machine;
        this.latestBounds = new double[bounds.length];
        Tuner fresh = new Tuner(clauses.objective(), plan.layout.space, machine.search, clauses.seed());
        this.resumed = cached != null && fresh.resume(cached);
        this.tuner = resumed || sibling == null ? fresh : sibling.tunerFor(plan.layout.circumstances.qualityLimit());
        moveBounds(bounds);
    }

    private Tuner tunerFor(long qualityLimit) {
        lock.lock();
        try {
            return tuner.withQualityLimit(qualityLimit);
        } finally {
            lock.unlock();
        }
    }

    /** Returns what an entry with bounds that the plan's decision does not cover is to run. */
    Decision decisionFor(double[] bounds) {
        if (decidingInBackground) {
            return plan.decision();
        }
        lock.lock();
        try {
            moveBounds(bounds);
            return plan.decision();
        } finally {
            lock.unlock();
        }
    }

    /** Teaches the tuner, unless another thread is doing so: one execution more or less is not worth a wait. */
    void learn(Decision ran, double[] bounds, Measurement measurement) {
        if (decidingInBackground || !lock.tryLock()) {
            return;
        }
        try {
            if (!Arrays.equals(bounds, 0, latestBounds.length, latestBounds, 0, latestBounds.length)) {
                moveBounds(bounds);
            }
            if (decidingInBackground || !tuner.record(ran.configuration, measurement)) {
                return;
            }
            if (wouldMissDeadline(clauses.tightest(Metric.T, bounds) - measurement.seconds())) {
                decidingInBackground = true;
                machine.background.execute(this);
            } else {
                decide();
            }
        } finally {
            lock.unlock();
        }
    }

    /** Decides in the background. */
    @Override
    public void run() {
        lock.lock();
        try {
            decide();
        } finally {
            decidingInBackground = false;
            lock.unlock();
        }
    }

    /** A settled tuner decides in microseconds, and an execution that is late already has no deadline left to keep. */
    private boolean wouldMissDeadline(double secondsLeft) {
        double expected = tuner.decisionSeconds();
        if (!machine.hasEndedSearch && !tuner.hasSettled()) {
            expected += COLD_DECISION_SECONDS / DECISION_MARGIN;
        }
        return secondsLeft >= 0 && secondsLeft < DECISION_MARGIN * expected;
    }

    private void decide() {
        boolean wasSearching = tuner.decisionSeconds() > 0;
        long start = machine.clock.nanos();
        tuner.decide();
        watchLoad(start);
        // What the tuner has just learned may have moved the bounds at which it would choose otherwise.
        publish().coverOnly(latestBounds);
        decidingNanos += machine.clock.nanos() - start;
        if (wasSearching && tuner.hasSettled()) {
            machine.hasEndedSearch = true;
        }
    }

    private void watchLoad(long nanos) {
        int falls = tuner.isHeldBack() ? machine.load.falls(nanos) : fallsSeen;
        if (falls != fallsSeen) {
            fallsSeen = falls;
            tuner.noteRelief();
        }
    }

    private void moveBounds(double[] bounds) {
        System.arraycopy(bounds, 0, latestBounds, 0, latestBounds.length);
        tuner.setBounds(
                clauses.tightest(Metric.T, bounds),
                clauses.tightest(Metric.P, bounds),
                clauses.tightest(Metric.E, bounds));
        publish().coverAlso(latestBounds);
    }

    private Decision publish() {
        Decision next = plan.decision();
        if (!tuner.configuration().equals(next.configuration)) {
            next = plan.decisions.of(tuner.configuration(), tuner.choice());
            next.coverOnly(latestBounds);
        }
        plan.publish(next, tuner.observationInterval(), tuner.hasSettled() ? verdict() : null);
        return next;
    }

    private Decision.Verdict verdict() {
        Decision choice = plan.decisions.of(tuner.choice(), tuner.choice());
        return tuner.boundsAreOutOfReach() ? choice.closestToBounds : choice.withinBounds;
    }

    /** Returns null until a search has ended. */
    @Nullable
    Learned learned() {
        lock.lock();
        try {
            return tuner.learned();
        } finally {
            lock.unlock();
        }
    }

    double[] latestBounds() {
        lock.lock();
        try {
            return latestBounds.clone();
        } finally {
            lock.unlock();
        }
    }

    History history() {
        Findings findings;
        Configuration choice;
        long nanos;
        lock.lock();
        try {
            findings = tuner.findings();
            choice = tuner.hasSettled() ? tuner.choice() : null;
            nanos = decidingNanos;
        } finally {
            lock.unlock();
        }
        return History.of(findings, plan.decisions::describe, choice, plan.source(), resumed, nanos / 1e9);
    }
}
