package org.jompe.tuning;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jompe.optimizer.SearchKind;
import org.jompe.platform.KnobPolicy;
import org.jompe.platform.Platform;
import org.jompe.platform.meter.Estimate;
import org.jompe.platform.meter.Meter;
import org.jompe.platform.meter.Source;
import org.jompe.platform.simulated.Simulation;
import org.jspecify.annotations.Nullable;

/** What the regions of one runtime share: the clocks, the platform, and the list of themselves. Thread-safe. */
public final class Machine {
    /** A coarser meter, such as a battery, would take minutes to rank two configurations, so regions are estimated. */
    private static final double COARSEST_TICK_SECONDS = 0.5;

    /** How long those wait for discovery who asked for something that cannot do without it. */
    private static final long REPORT_PATIENCE_MILLIS = 500;

    private static final long KNOB_PATIENCE_MILLIS = 5000;

    private static final int LEAST_SWEPT = 64;

    final Clock clock;
    final boolean turnsKnobs;
    final SearchKind search;
    final @Nullable Simulation simulation;
    final Custody custody = new Custody();
    final Switchboard switchboard;
    final Background background;
    final Load load;
    final @Nullable Cache cache;
    volatile Estimate estimate;

    /** Once a search has ended, the e-optimizer's classes are loaded. */
    volatile boolean hasEndedSearch;

    private final Platform platform;
    private final Discovery meterDiscovery;
    private final Discovery knobDiscovery;
    private volatile @Nullable Counter processCounter;

    /** Weak, so that a class that is unloaded takes its regions with it. */
    private final List<WeakReference<Region>> regions = new ArrayList<>();

    private int regionsAtSweep;
    private @Nullable List<Region> keptRegions;
    private final AtomicBoolean hasRehearsed = new AtomicBoolean();
    private volatile boolean reporting;
    private volatile boolean frequencyIgnored;

    /** Creates a machine, which keeps what it learns if it has a cache. */
    public Machine(Clock clock, Platform platform, SearchKind search, Background background, @Nullable Cache cache) {
        this.clock = clock;
        this.platform = platform;
        this.background = background;
        this.cache = cache;
        this.load = new Load(clock, background);
        this.switchboard = new Switchboard(custody, background);
        this.estimate = platform.estimate();
        this.turnsKnobs = platform.knobPolicy() != KnobPolicy.NONE;
        this.search = search;
        this.simulation = platform.simulation().orElse(null);
        // A simulation has nothing to look for, and must stretch the very first execution.
        Executor executor = simulation == null ? background : Runnable::run;
        // Classes and no lambdas: the first region waits for this, and a lambda's first use takes milliseconds.
        this.meterDiscovery = new Discovery(executor) {
            @Override
            void search() {
                findMeter();
            }
        };
        this.knobDiscovery = new Discovery(executor) {
            @Override
            void search() {
                custody.equip(platform.knobs());
            }
        };
        if (simulation != null) {
            discover();
        }
    }

    /** Starts to look for a counter and for knobs. Until they are found, regions run on the estimate and without them. */
    void discover() {
        meterDiscovery.start();
        knobDiscovery.start();
    }

    /** Readies the e-optimizer's code for the first search, while that warms up. */
    void rehearse() {
        if (hasRehearsed.compareAndSet(false, true)) {
            background.execute(new Rehearsal(search));
        }
    }

    /** Waits a little for both, for the sake of a region that the cache knows with them. */
    void awaitDiscovery() {
        discover();
        meterDiscovery.await(REPORT_PATIENCE_MILLIS);
        knobDiscovery.await(REPORT_PATIENCE_MILLIS);
    }

    /** A region with a {@code frequency} clause may run only once, so it waits for the knob. */
    void awaitFrequency() {
        if (platform.knobPolicy() == KnobPolicy.SYSTEM) {
            discover();
            knobDiscovery.await(KNOB_PATIENCE_MILLIS);
        }
        frequencyIgnored = custody.frequency() == null;
    }

    /** So does one with a {@code cores} clause. */
    void awaitCores() {
        discover();
        knobDiscovery.await(KNOB_PATIENCE_MILLIS);
    }

    private void findMeter() {
        Meter meter = platform.meter();
        estimate = platform.estimate();
        boolean tunable = meter.resolutionSeconds() <= COARSEST_TICK_SECONDS;
        // Reading a meter starts its poller, which is wasted if neither a region nor a report will look.
        if (meter.source().kind() != Source.Kind.ESTIMATED && (tunable || reporting)) {
            Counter counter = new Counter(meter, clock);
            processCounter = counter;
            if (tunable) {
                custody.equip(counter);
            }
        }
    }

    /** Looks for a counter and lets it tick, so that the first report has the source that later ones will have. */
    public void awaitMeter() {
        meterDiscovery.start().await(REPORT_PATIENCE_MILLIS);
        Counter counter = processCounter;
        if (counter != null) {
            counter.awaitFirstTick();
        }
    }

    /** Measures from now on, and keeps every region until exit, even one whose class is unloaded before. */
    public synchronized void prepareForReport() {
        reporting = true;
        meterDiscovery.start().await(REPORT_PATIENCE_MILLIS);
        if (keptRegions == null) {
            keptRegions = liveRegions();
        }
    }

    synchronized void register(Region region) {
        // Only when the list has doubled, so that each region costs the same however many there are.
        if (regions.size() > Math.max(LEAST_SWEPT, 2 * regionsAtSweep)) {
            regions.removeIf(reference -> reference.refersTo(null));
            regionsAtSweep = regions.size();
        }
        regions.add(new WeakReference<>(region));
        if (keptRegions != null) {
            keptRegions.add(region);
        }
    }

    /** Forgets regions that will not run again, and returns their figures, unless all are kept for a report at exit. */
    List<RegionSummary> retire(List<Region> ended) {
        Set<Region> forgotten = Set.copyOf(ended);
        synchronized (this) {
            if (keptRegions != null) {
                return List.of();
            }
            regions.removeIf(reference -> {
                Region region = reference.get();
                return region == null || forgotten.contains(region);
            });
        }
        return summarise(ended, true);
    }

    /**
     * Returns the figures of each region that has run, in the order of their first entries. It may leave out how each came
     * to its choice, which is most of the work.
     */
    public List<RegionSummary> summariseRegions(boolean withHistory) {
        return summarise(liveRegions(), withHistory);
    }

    private static List<RegionSummary> summarise(List<Region> regions, boolean withHistory) {
        return regions.stream()
                .map(region -> region.summarise(withHistory))
                .filter(Objects::nonNull)
                .toList();
    }

    /** Returns the energy of a process that has run this long and used this much CPU time. */
    public Energy energyOfProcess(double cpuSeconds, double elapsedSeconds) {
        Counter counter = processCounter;
        Energy counted = counter == null ? null : counter.sinceDiscovery();
        return counted != null
                ? counted
                : Energy.estimated(estimate, estimate.joules(cpuSeconds, elapsedSeconds), elapsedSeconds);
    }

    /** Returns why a meter or knob is missing. */
    public List<String> notes() {
        knobDiscovery.await(REPORT_PATIENCE_MILLIS);
        List<String> notes = new ArrayList<>(platform.notes());
        if (processCounter != null && custody.counter() == null) {
            notes.add("the meter ticks too slowly for regions, so theirs are estimated joules");
        }
        if (frequencyIgnored) {
            notes.add("frequency clauses have no effect: they need JOMPE_KNOBS=system and a frequency knob");
        }
        return notes;
    }

    private synchronized List<Region> liveRegions() {
        List<Region> live = new ArrayList<>();
        for (WeakReference<Region> reference : regions) {
            Region region = reference.get();
            if (region != null) {
                live.add(region);
            }
        }
        return live;
    }
}
