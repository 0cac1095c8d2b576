package org.jompe.platform;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A meter made of wrapping counters. If one that belongs to the total fails, the meter has failed for good, since a
 * partial total would pass for a saving. If another fails, only its domain is lost.
 */
final class CounterMeter implements Meter, Backend {
    private static final double MIN_POLL_SECONDS = 0.01;

    /** The shorter the gap between readings, the surer a reset is told from a wrap. */
    private static final double MAX_POLL_SECONDS = 5;

    private final Source source;
    private final List<EnergyCounter> counters;
    private final EnergyCounter[] countersInTotal;
    private @Nullable Poller poller;
    private boolean closed;
    private volatile @Nullable String fault;

    /** Takes over the counters, which must not overlap within a domain. */
    CounterMeter(Source source, List<EnergyCounter> counters) {
        this.source = source;
        this.counters = new ArrayList<>(counters);
        countersInTotal =
                counters.stream().filter(counter -> counter.domain().inTotal()).toArray(EnergyCounter[]::new);
    }

    @Override
    public synchronized double joules() {
        if (!startReading()) {
            return Double.NaN;
        }
        long microjoules = 0;
        for (EnergyCounter counter : countersInTotal) {
            try {
                microjoules += counter.readMicrojoules();
            } catch (IOException e) {
                fault = e.getMessage();
                return Double.NaN;
            }
        }
        return microjoules / 1e6;
    }

    @Override
    public synchronized Map<Domain, Double> joulesByDomain() {
        if (!startReading()) {
            return Map.of();
        }
        Map<Domain, Double> joules = new EnumMap<>(Domain.class);
        for (Domain domain : Domain.values()) {
            try {
                long microjoules = readMicrojoules(domain);
                if (microjoules > 0) {
                    joules.put(domain, microjoules / 1e6);
                }
            } catch (IOException e) {
                if (domain.inTotal()) {
                    fault = e.getMessage();
                    return Map.of();
                }
                drop(domain);
            }
        }
        return joules;
    }

    @Override
    public synchronized double resolutionSeconds() {
        double seconds = 0;
        for (EnergyCounter counter : countersInTotal) {
            seconds = Math.max(seconds, counter.tickSeconds());
        }
        return seconds;
    }

    @Override
    public Source source() {
        return source;
    }

    @Override
    public @Nullable String fault() {
        return fault;
    }

    @Override
    public void close() {
        Poller started;
        synchronized (this) {
            closed = true;
            counters.forEach(EnergyCounter::close);
            started = poller;
        }
        // Outside the lock, which the poller may be waiting for.
        if (started != null) {
            started.stop();
        }
    }

    /** Returns whether the meter can be read, and from the first reading on sees to it that no wrap goes unseen. */
    private boolean startReading() {
        if (closed || fault != null) {
            return false;
        }
        if (poller == null) {
            poller = new Poller("jompe-meter", pollSeconds(), this::poll);
            poller.start();
        }
        return true;
    }

    private boolean poll() {
        joulesByDomain();
        return fault == null;
    }

    private double pollSeconds() {
        double seconds = MAX_POLL_SECONDS;
        for (EnergyCounter counter : counters) {
            seconds = Math.min(seconds, counter.fastestWrapSeconds() / 2);
        }
        return Math.max(seconds, MIN_POLL_SECONDS);
    }

    private long readMicrojoules(Domain domain) throws IOException {
        long microjoules = 0;
        for (EnergyCounter counter : counters) {
            if (counter.domain() == domain) {
                microjoules += counter.readMicrojoules();
            }
        }
        return microjoules;
    }

    private void drop(Domain domain) {
        List<EnergyCounter> dropped =
                counters.stream().filter(counter -> counter.domain() == domain).toList();
        dropped.forEach(EnergyCounter::close);
        counters.removeAll(dropped);
    }
}
