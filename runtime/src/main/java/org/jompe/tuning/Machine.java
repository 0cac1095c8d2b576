package org.jompe.tuning;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jompe.optimizer.SearchKind;
import org.jompe.platform.Estimate;
import org.jompe.platform.KnobPolicy;
import org.jompe.platform.Platform;
import org.jompe.platform.SettingException;
import org.jompe.platform.Settings;
import org.jspecify.annotations.Nullable;

/** What the regions of one runtime share: the clocks, the instruments, and the list of themselves. Thread-safe. */
public final class Machine {
    final Clock clock;
    final Estimate estimate;
    final boolean turnsKnobs;
    final SearchKind search;
    final Custody custody = new Custody();

    private final Instruments instruments;

    /** Weak, so that a class that is unloaded takes its regions with it. */
    private final List<WeakReference<Region>> regions = new ArrayList<>();

    private @Nullable List<Region> keptRegions;
    private boolean discovered;
    private volatile boolean frequencyIgnored;

    public Machine(Clock clock, Instruments instruments, SearchKind search) {
        this.clock = clock;
        this.instruments = instruments;
        this.estimate = instruments.estimate();
        this.turnsKnobs = instruments.knobPolicy() != KnobPolicy.NONE;
        this.search = search;
    }

    /** Returns the machine that the settings describe. A bad setting is named on stderr, once, and ignored. */
    public static Machine ofProcess() {
        return OfProcess.MACHINE;
    }

    /** Looks for a counter and a frequency knob, unless that has been done. Until then joules are estimated. */
    synchronized void discover() {
        if (!discovered) {
            custody.equip(
                    instruments
                            .counter()
                            .map(meter -> new Counter(meter, clock))
                            .orElse(null),
                    instruments.frequency().map(Frequency::new).orElse(null));
            discovered = true;
        }
    }

    /** Measures from now on, and keeps every region until exit, even one whose class is unloaded before. */
    public synchronized void prepareForReport() {
        discover();
        if (keptRegions == null) {
            keptRegions = liveRegions();
        }
    }

    synchronized void register(Region region) {
        regions.removeIf(reference -> reference.refersTo(null));
        regions.add(new WeakReference<>(region));
        if (keptRegions != null) {
            keptRegions.add(region);
        }
    }

    /** Returns the figures of each region that has run, in the order of their first entries. */
    public List<RegionSummary> summariseRegions() {
        return liveRegions().stream()
                .map(Region::summarise)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Returns the energy of a process that has run this long and used this much CPU time. */
    public Energy energyOfProcess(double cpuSeconds, double elapsedSeconds) {
        Counter counter = custody.counter();
        Energy counted = counter == null ? null : counter.sinceDiscovery();
        return counted != null
                ? counted
                : new Energy(estimate.source(), estimate.joules(cpuSeconds, elapsedSeconds), elapsedSeconds);
    }

    /** Returns why a meter or knob is missing. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>(instruments.notes());
        if (frequencyIgnored) {
            notes.add("frequency clauses have no effect: they need JOMPE_KNOBS=system and a frequency knob");
        }
        return notes;
    }

    void noteFrequencyIgnored() {
        frequencyIgnored = true;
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

    private static final class OfProcess {
        static final Machine MACHINE = new Machine(
                Clock.system(),
                Instruments.of(orElse(Platform::open, OfProcess::harmlessPlatform, "measuring only")),
                orElse(() -> Settings.choice("search", SearchKind.DEFAULT), () -> SearchKind.DEFAULT, "ignoring it"));

        private static Platform harmlessPlatform() {
            return Platform.open(Path.of("/sys"), KnobPolicy.NONE);
        }

        private static <T> T orElse(Supplier<T> setting, Supplier<T> fallback, String consequence) {
            try {
                return setting.get();
            } catch (SettingException e) {
                System.err.println("jompe: " + e.getMessage() + "; " + consequence);
                return fallback.get();
            }
        }
    }
}
