package org.jompe.tuning;

import java.util.List;
import java.util.function.Consumer;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/** One region of a program: what has been learned about it, and what it has cost. Thread-safe. */
public final class Region {
    /** Entries that alternate between a few ranges or Q bounds find what was learned about each. */
    private static final int PLANS_KEPT = 16;

    /** Tuning leaves the counter once about one reading in nine is spoiled, and returns when that has stopped. */
    private static final int SPOILED_READING_DOUBT = 8;

    private static final int TOLERATED_DOUBT = 32;
    private static final int MOST_DOUBT = 128;

    final Machine machine;
    final Clauses clauses;
    final Totals totals;
    final Cadence cadence;
    private final Herald herald = new Herald(this);

    /** The most recently made first. */
    private volatile Plan[] plans = {};

    private volatile @Nullable Plan latestPlan;

    private volatile boolean hasResizableTeam;
    private volatile boolean hasLookedForKnobs;

    /** Only the owner of the custody touches this. */
    private int doubtInCounter;

    /** When the last {@link RegionEvent} of an exit was due, or 0. A race only adds one. */
    long lastEventNanos;

    private Region(Machine machine, Clauses clauses) {
        this.machine = machine;
        this.clauses = clauses;
        this.totals = new Totals(clauses.objective().constraints());
        this.cadence = new Cadence(machine.clock.nanos());
        if (machine.cache != null && clauses.hasObjective()) {
            expect(machine.cache.circumstancesOf(clauses));
        }
    }

    /** Sees to it that the very first execution meets the circumstances in which an earlier run settled. */
    private void expect(List<Circumstances> earlier) {
        boolean wasCounted = false;
        for (Circumstances circumstances : earlier) {
            hasResizableTeam = hasResizableTeam || circumstances.threads() > 0;
            wasCounted |= circumstances.counted();
            if (circumstances.counted() || circumstances.dials() != 0) {
                machine.awaitDiscovery();
            }
        }
        if (!earlier.isEmpty() && !wasCounted) {
            cadence.assumeShort();
        }
    }

    /**
     * Creates a region and lists it for reports.
     *
     * @param name its label, or empty
     * @param objective the text of its objective, or empty
     * @throws IllegalArgumentException if the objective is malformed
     */
    public static Region create(Machine machine, String place, String name, String objective, List<String> paramNames) {
        Clauses clauses;
        try {
            clauses = new Clauses(place, name, objective, paramNames);
        } catch (IllegalArgumentException e) {
            throw Clauses.error(place, e.getMessage());
        }
        Region region = new Region(machine, clauses);
        machine.register(region);
        if (Flight.isOn()) {
            RegionEvent.atCreation(region);
        }
        return region;
    }

    /** Sets who hears of each new choice, on a thread that has just left the region. */
    public void listen(Consumer<RegionSummary> onChoice) {
        herald.listen(onChoice);
    }

    /** Announces a plan's choice if that is news, and the plan is still the region's latest. */
    void announce(Plan plan) {
        if (herald.hasNews(plan) && plan == latestPlan) {
            herald.announce(plan);
        }
    }

    /** Starts the search for the counter and the knobs, if this region has a use for them. */
    void lookForKnobs(Request request) {

        if (!hasLookedForKnobs && (clauses.hasObjective() || request.fixesFrequency || request.cores != null)) {
            if (clauses.hasObjective()) {
                machine.discover();
            }
            if (request.cores != null) {
                machine.awaitCores();
            }
            if (request.fixesFrequency) {
                machine.awaitFrequency();
            }
            hasLookedForKnobs = true;
        }
    }

    /** Returns whether a decision for one of this region's entries holds for the next, which differs only in its bounds. */
    boolean standsBy(Decision earlier, Request request) {
        return latestPlan == earlier.plan && earlier.plan.standsBy(earlier, request);
    }

    /** Returns what an entry is to run, or throws an {@link IllegalArgumentException} that names the place. */
    Decision decide(Request request, ThreadContext context, boolean owner, boolean outermost) {
        try {
            clauses.check(request);
            Plan plan = planFor(request, context, owner, outermost);
            Decision decision = plan.decisionFor(request);
            if (latestPlan != plan) {
                latestPlan = plan;
            }
            return decision;
        } catch (IllegalArgumentException e) {
            throw Clauses.error(clauses.place(), e.getMessage());
        }
    }

    private Plan planFor(Request request, ThreadContext context, boolean owner, boolean outermost) {
        long qualityLimit = clauses.qualityLimit(request);
        int threads = hasResizableTeam ? Math.min(context.maxThreads(), context.teamLimit()) : 0;
        boolean counted = owner && isTunedByCounter();
        int dials =
                hasLookedForKnobs ? machine.custody.openDials(owner, outermost, counted, cadence.longestSeconds()) : 0;
        for (Plan plan : plans) {
            if (plan.layout.serves(request, qualityLimit, threads, dials, counted)) {
                return plan;
            }
        }
        return addPlan(request, new Circumstances(qualityLimit, threads, dials, request.mhz, counted));
    }

    /** The estimate can rank configurations in the counter's place, but not hold a bound on real watts or joules. */
    private boolean isTunedByCounter() {
        Counter counter = machine.custody.counter();
        return counter != null
                && doubtInCounter <= TOLERATED_DOUBT
                && (clauses.boundsEnergy() || counter.settlesInTime(cadence.shortestSeconds()));
    }

    private synchronized Plan addPlan(Request request, Circumstances wanted) {
        Plan[] known = plans;
        List<Param> params = null;
        Plan sibling = null;
        for (Plan plan : known) {
            Layout layout = plan.layout;
            if (layout.serves(request, wanted.qualityLimit(), wanted.threads(), wanted.dials(), wanted.counted())) {
                return plan;
            }
            if (layout.hasParamsOf(request)) {
                params = layout.params;
                if (layout.circumstances.are(wanted.threads(), wanted.dials(), wanted.fixedMhz(), wanted.counted())
                        && (sibling == null || plan.knowsMoreThan(sibling))) {
                    sibling = plan;
                }
            }
        }
        Layout layout =
                new Layout(clauses, params != null ? params : clauses.params(request), wanted, request.cores, machine);
        Plan[] extended = new Plan[Math.min(PLANS_KEPT, known.length + 1)];
        extended[0] = new Plan(clauses, layout, sibling, request, machine);
        System.arraycopy(known, 0, extended, 1, extended.length - 1);
        plans = extended;
        return extended[0];
    }

    /** Gives the region its threads knob, in time for the report even if it is never entered again. */
    void noteResizableTeam(Request request, ThreadContext context, boolean owner, boolean outermost) {
        if (!hasResizableTeam) {
            hasResizableTeam = true;
            latestPlan = planFor(request, context, owner, outermost);
        }
    }

    /** Takes note of whether a reading of the counter was this region's alone, and sound. */
    void noteReading(boolean sound) {
        doubtInCounter = Math.max(0, Math.min(MOST_DOUBT, doubtInCounter + (sound ? -1 : SPOILED_READING_DOUBT)));
    }

    /** Returns the figures without their history, or null until an execution has ended. */
    public @Nullable RegionSummary summarise() {
        return summarise(false);
    }

    @Nullable
    RegionSummary summarise(boolean withHistory) {
        Plan plan = latestPlan;
        if (plan == null || totals.executions() == 0) {
            return null;
        }
        return new RegionSummary(
                clauses.place(),
                clauses.name(),
                clauses.objectiveText(),
                totals.executions(),
                totals.failures(),
                totals.seconds(),
                totals.cpuSeconds(),
                totals.energy(machine),
                totals.bounds(plan.latestBounds()),
                plan.choice(),
                withHistory && clauses.hasObjective() ? plan.history() : null);
    }
}
