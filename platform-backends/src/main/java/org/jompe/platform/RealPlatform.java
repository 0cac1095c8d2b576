package org.jompe.platform;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jompe.platform.host.Host;
import org.jompe.platform.knob.Knob;
import org.jompe.platform.knob.SystemKnobs;
import org.jompe.platform.knob.ThreadKnob;
import org.jompe.platform.meter.Estimate;
import org.jompe.platform.meter.HardwareMeter;
import org.jompe.platform.meter.Meter;
import org.jompe.platform.os.LazyBackend;
import org.jspecify.annotations.Nullable;

/** The machine that the process runs on. */
final class RealPlatform implements Platform {
    private final PlatformOptions options;
    private final Host host;
    private final int processors = Runtime.getRuntime().availableProcessors();
    private @Nullable Backends backends;
    private @Nullable Meter estimatedMeter;

    private record Backends(
            List<LazyBackend<HardwareMeter>> meters,
            List<LazyBackend<Knob>> threadKnobs,
            @Nullable SystemKnobs systemKnobs) {
        List<LazyBackend<Knob>> ofSystem() {
            return systemKnobs == null ? List.of() : systemKnobs.backends();
        }
    }

    /** The first region waits for this, so it only looks for a journal, and does not even load the back ends. */
    RealPlatform(PlatformOptions options) {
        this.options = options;
        host = options.host();
        if (options.knobPolicy() != KnobPolicy.NONE) {
            try {
                SystemKnobs.restoreLeftovers(host);
            } catch (IOException e) {
                // Usually its owner is still running. A process that wants the system knobs is told when it asks.
            }
        }
    }

    @Override
    public Meter meter() {
        host.processor();
        for (LazyBackend<HardwareMeter> backend : backends().meters()) {
            Meter meter = backend.working();
            if (meter != null) {
                return meter;
            }
        }
        return estimatedMeter();
    }

    @Override
    public Estimate estimate() {
        Estimate given = options.estimate();
        return given != null ? given : Estimate.of(host.processorAtOnce(), processors);
    }

    @Override
    public KnobPolicy knobPolicy() {
        return options.knobPolicy();
    }

    @Override
    public List<Knob> knobs() {
        return Stream.concat(backends().ofSystem().stream(), backends().threadKnobs().stream())
                .flatMap(backend -> Stream.ofNullable(backend.working()))
                .toList();
    }

    /** Most machines lack most back ends, so only the first of each list is explained; the doctor explains them all. */
    @Override
    public List<String> notes() {
        return Stream.concat(notes(backends().meters()), notes(backends().ofSystem()))
                .toList();
    }

    @Override
    public void close() {
        SystemKnobs systemKnobs = backends().systemKnobs();
        if (systemKnobs != null) {
            systemKnobs.close();
        }
        backends().threadKnobs().forEach(LazyBackend::close);
        backends().meters().forEach(LazyBackend::close);
    }

    private synchronized Backends backends() {
        if (backends == null) {
            KnobPolicy policy = options.knobPolicy();
            backends = new Backends(
                    options.meter().on(host),
                    policy == KnobPolicy.NONE ? List.of() : ThreadKnob.backends(host),
                    policy == KnobPolicy.SYSTEM ? new SystemKnobs(host) : null);
        }
        return backends;
    }

    private static Stream<String> notes(List<? extends LazyBackend<?>> backends) {
        return IntStream.range(0, backends.size())
                .filter(index -> index == 0 || backends.get(index).wasFound())
                .mapToObj(index -> backends.get(index).note())
                .flatMap(Optional::stream);
    }

    private synchronized Meter estimatedMeter() {
        if (estimatedMeter == null) {
            estimatedMeter = estimate().meter();
        }
        return estimatedMeter;
    }
}
