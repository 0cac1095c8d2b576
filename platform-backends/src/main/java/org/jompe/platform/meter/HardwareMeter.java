package org.jompe.platform.meter;

import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jompe.platform.os.Backend;
import org.jspecify.annotations.Nullable;

/**
 * A meter made of counters and sensors. If one that belongs to the total fails, the meter has failed for good, since a
 * partial total would pass for a saving. If another fails, only its domain is lost.
 */
@SuppressWarnings("exports") // For Jompe's own modules.
public final class HardwareMeter implements Meter, Backend {
    private static final double MIN_POLL_SECONDS = 0.01;

    /** The shorter the gap between readings, the surer a reset is told from a wrap. */
    private static final double MAX_POLL_SECONDS = 5;

    private final Source source;
    private final boolean coversMachine;
    private final Channel[] total;
    private volatile List<Channel> channels;
    private @Nullable Poller poller;
    private boolean closed;
    private volatile @Nullable String fault;

    /** Takes over the channels, which must not overlap within a domain. */
    HardwareMeter(String detail, boolean coversMachine, List<? extends Channel> channels) {
        this.source = new Source(Source.Kind.MEASURED, detail + (coversMachine ? ", whole machine" : ", this process"));
        this.coversMachine = coversMachine;
        this.channels = List.copyOf(channels);
        total = channels.stream().filter(channel -> channel.part().inTotal()).toArray(Channel[]::new);
    }

    /** Returns its counters and sensors. */
    public List<Part> parts() {
        return channels.stream().map(Channel::part).toList();
    }

    @Override
    public synchronized double joules() {
        if (!startReading()) {
            return Double.NaN;
        }
        double joules = 0;
        for (Channel channel : total) {
            try {
                joules += channel.joules();
            } catch (IOException e) {
                fault = e.getMessage();
                return Double.NaN;
            }
        }
        return joules;
    }

    @Override
    public synchronized Map<Domain, Double> joulesByDomain() {
        if (!startReading()) {
            return Map.of();
        }
        Map<Domain, Double> joules = new EnumMap<>(Domain.class);
        for (Channel channel : channels) {
            try {
                joules.merge(channel.part().domain(), channel.joules(), Double::sum);
            } catch (IOException e) {
                if (channel.part().inTotal()) {
                    fault = e.getMessage();
                    return Map.of();
                }
                drop(channel.part().domain());
                return joulesByDomain();
            }
        }
        joules.values().removeIf(count -> count == 0);
        return joules;
    }

    @Override
    public synchronized double resolutionSeconds() {
        double seconds = 0;
        for (Channel channel : total) {
            seconds = Math.max(seconds, channel.tickSeconds());
        }
        return seconds;
    }

    @Override
    public boolean coversMachine() {
        return coversMachine;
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
            if (!closed) {
                closed = true;
                channels.forEach(Channel::close);
            }
            started = poller;
        }
        // Outside the lock, which the poller may be waiting for.
        if (started != null) {
            started.stop();
        }
    }

    /** Samples and reads every channel, and returns whether the meter still works. */
    boolean poll() {
        channels.forEach(Channel::sample);
        joulesByDomain();
        return fault == null;
    }

    /** Returns whether the meter can be read, and from the first reading on sees to it that nothing goes unseen. */
    private boolean startReading() {
        if (closed || fault != null) {
            return false;
        }
        if (poller == null) {
            channels.forEach(Channel::sample);
            double seconds = channels.stream().mapToDouble(Channel::pollSeconds).reduce(MAX_POLL_SECONDS, Math::min);
            poller = new Poller("jompe-meter", Math.max(seconds, MIN_POLL_SECONDS), this::poll);
            poller.start();
        }
        return true;
    }

    private void drop(Domain domain) {
        Predicate<Channel> lost =
                channel -> channel.part().domain() == domain && !channel.part().inTotal();
        channels.stream().filter(lost).forEach(Channel::close);
        channels = channels.stream().filter(lost.negate()).toList();
    }
}
