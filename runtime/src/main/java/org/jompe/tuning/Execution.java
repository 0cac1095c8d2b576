package org.jompe.tuning;

import java.util.concurrent.atomic.AtomicLong;
import org.jompe.optimizer.Metric;
import org.jompe.platform.host.Placement;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/**
 * One thread's execution at one depth of nesting; the thread uses it again and again. Fill in the {@link
 * #request}, {@link #enter}, read the {@link #values}, and {@link #exit}.
 */
public final class Execution {
    private static final AtomicLong CREATED = new AtomicLong();

    private final long number = CREATED.incrementAndGet();
    private final @Nullable Execution outer;
    private final ThreadContext context = ThreadContext.current();
    private final Grip grip = new Grip(context.placer());
    private final Request request = new Request();
    private final Stopwatch stopwatch = new Stopwatch();
    private final Observation observation = new Observation(context);

    /** These two outlast an execution, as do the circumstances below, because the next is usually just like it. */
    private @Nullable Region region;

    private @Nullable Decision decision;

    private boolean running;

    /** Whether it repeats the last decision unobserved, and has taken nothing but the threads knob. */
    private boolean isPlain;

    private boolean inTeam;
    private boolean owner;
    private boolean wasOwner;
    private boolean visitor;
    private boolean failed;

    private int outerTeamLimit;
    private int maxThreads;
    private long resizableTeams;

    /** Creates the execution that the calling thread will use within {@code outer}, or outermost if that is null. */
    public Execution(@Nullable Execution outer) {
        this.outer = outer;
    }

    /** Returns the request that {@link #enter} reads. */
    public Request request() {
        return request;
    }

    /**
     * Chooses a configuration, turns the knobs and starts measuring.
     *
     * @throws IllegalArgumentException if the request is bad; nothing has then been entered
     */
    public void enter(Region entered) {
        if (region != entered || request.fixesFrequency || request.cores != null) {
            entered.lookForKnobs(request);
        }
        Custody custody = entered.machine.custody;
        boolean isAsBefore = lookAround(custody) && region == entered && request.isAsAccepted();
        try {
            visitor = !owner && outer == null && custody.visit(inTeam);
            start(entered, decide(entered, isAsBefore));
        } catch (Throwable t) {
            // The next entry has nothing to go by.
            region = null;
            giveBack(entered.machine);
            throw t;
        }
    }

    /** Claims the custody, and returns whether the thread's circumstances are those of its last entry. */
    private boolean lookAround(Custody custody) {
        boolean wasInTeam = inTeam;
        int limitBefore = outerTeamLimit;
        int threadsBefore = maxThreads;
        inTeam = context.activeLevel() > 0;
        outerTeamLimit = context.teamLimit();
        maxThreads = context.maxThreads();
        owner = custody.claim(inTeam);
        return inTeam == wasInTeam && outerTeamLimit == limitBefore && maxThreads == threadsBefore && owner == wasOwner;
    }

    /** Repeats the last decision if it can. An observed execution never does, so slow changes of the machine are seen. */
    private Decision decide(Region entered, boolean isAsBefore) {
        Decision earlier = decision;
        boolean hasDeadline = entered.clauses.hasDeadline();
        boolean stands = isAsBefore && earlier != null && entered.standsBy(earlier, request);
        if (stands && earlier != null) {
            stopwatch.draw(entered.cadence.observationInterval(earlier.plan), hasDeadline);
            if (stopwatch.observedWeight() == 0) {
                isPlain = !owner && !visitor && earlier.placement == Placement.NONE;
                return earlier;
            }
        }
        Decision decided = entered.decide(request, context, owner, isOutermost());
        if (!stands || decided != earlier) {
            stopwatch.draw(entered.cadence.observationInterval(decided.plan), hasDeadline);
        }
        isPlain = false;
        request.accept();
        wasOwner = owner;
        region = entered;
        decision = decided;
        return decided;
    }

    private void start(Region entered, Decision decided) {
        Machine machine = entered.machine;
        running = true;
        failed = false;
        resizableTeams = context.resizableTeams();
        if (decided.teamLimit < outerTeamLimit) {
            context.setTeamLimit(decided.teamLimit);
        }
        if (stopwatch.observedWeight() > 0) {
            observation.start(machine, owner);
        }
        if (stopwatch.timedWeight() > 0) {
            stopwatch.start(machine.clock, entered.cadence.lastExitNanos());
        }
        // Knobs are timed along with the body, so that a region too short to repay a change learns to leave it.
        if (owner) {
            grip.turnDials(entered, decided);
        }
        if (decided.placement != Placement.NONE) {
            grip.place(decided.placement);
        }
    }

    /** Returns the values of the params. Any thread of a team within the execution may read them. */
    public Values values() {
        if (!running || decision == null) {
            throw new IllegalStateException("the region has not been entered");
        }
        return decision.values;
    }

    /** Says that an exception is ending this execution, so that it teaches nothing. */
    public void fail() {
        failed = true;
    }

    /** Puts every knob back, and learns from the execution. */
    public void exit() {
        Region exited = region;
        Decision decided = decision;
        if (!running || exited == null || decided == null) {
            return;
        }
        if (isPlain && context.resizableTeams() == resizableTeams) {
            exitPlainly(exited);
        } else {
            exitInFull(exited, decided);
        }
    }

    private void exitPlainly(Region exited) {
        leaveContext();
        long weightedNanos = 0;
        if (stopwatch.timedWeight() > 0) {
            stopwatch.stop(exited.machine.clock);
            weightedNanos = account(exited, false);
        }
        exited.totals.addExecution(number, weightedNanos, failed);
    }

    private void exitInFull(Region exited, Decision decided) {
        try {
            finish(exited, decided);
        } finally {
            giveBack(exited.machine);
        }
        exited.announce(decided.plan);
    }

    private void finish(Region exited, Decision decided) {
        Machine machine = exited.machine;
        boolean observed = stopwatch.observedWeight() > 0;
        grip.endStretch();
        double relativeFrequency = observed ? relativeFrequency(machine, decided) : 1;
        if (!failed) {
            grip.passOn(exited);
        }
        grip.release(machine);
        long weightedNanos = 0;
        if (stopwatch.timedWeight() > 0) {
            stopwatch.stop(machine.clock);
            if (observed) {
                observation.stop(machine, stopwatch.endNanos(), stopwatch.seconds(), relativeFrequency);
                observation.publish(machine, decided, stopwatch.observedWeight(), failed);
                if (Flight.isOn()) {
                    RegionEvent.atExit(exited, stopwatch);
                }
            }
            weightedNanos = account(exited, observed);
        }
        exited.totals.addExecution(number, weightedNanos, failed);
        if (context.resizableTeams() != resizableTeams) {
            exited.noteResizableTeam(request, context, owner, isOutermost());
        }
        if (observed && !failed) {
            observation.teach(decided, exited, request, stopwatch.gapSeconds());
        }
    }

    /** Takes note of an execution that was timed, and returns the nanoseconds that it adds to the region's. */
    private long account(Region exited, boolean observed) {
        exited.cadence.noteExit(stopwatch, failed);
        if (!failed && exited.clauses.mayBeLate(stopwatch.nanos(), request)) {
            exited.totals.check(Metric.T, stopwatch.seconds(), request.bounds);
        }
        if (isRecursive()) {
            return 0;
        }
        if (observed) {
            observation.addTo(exited.totals, stopwatch.observedWeight());
        }
        return stopwatch.timedWeight() * stopwatch.nanos();
    }

    private double relativeFrequency(Machine machine, Decision decided) {
        Dial frequency = machine.custody.frequency();
        if (frequency == null) {
            return decided.placedFrequency;
        }
        stopwatch.stop(machine.clock);
        return frequency.relativeFrequency(stopwatch.seconds(), grip.hasWaited());
    }

    /** Returns whether an outer execution of the same region already covers this one's time. */
    private boolean isRecursive() {
        for (Execution enclosing = outer; enclosing != null; enclosing = enclosing.outer) {
            if (enclosing.region == region) {
                return true;
            }
        }
        return false;
    }

    private void giveBack(Machine machine) {
        grip.release(machine);
        leaveContext();
        observation.stopCharging();
        if (owner) {
            owner = false;
            machine.custody.release();
        }
        if (visitor) {
            visitor = false;
            machine.custody.leave();
        }
    }

    private void leaveContext() {
        running = false;
        if (context.teamLimit() != outerTeamLimit) {
            context.setTeamLimit(outerTeamLimit);
        }
    }

    private boolean isOutermost() {
        return outer == null && !inTeam;
    }
}
