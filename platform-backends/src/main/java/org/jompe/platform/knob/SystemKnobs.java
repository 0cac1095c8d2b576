package org.jompe.platform.knob;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jompe.platform.host.Host;
import org.jompe.platform.os.LazyBackend;
import org.jspecify.annotations.Nullable;

/**
 * The knobs of the whole machine, and the four ways in which they are put back: on close; by an exit hook, which
 * SIGTERM and SIGINT also run; by the {@link Guardian} if the JVM dies without it; and from the {@link Journal} if the
 * guardian dies too. Any thread may call any method.
 */
public final class SystemKnobs {
    private final Host host;
    private final List<LazyBackend<Knob>> backends = new ArrayList<>();
    private final List<SystemKnob> opened = new ArrayList<>();
    private @Nullable Tenure tenure;

    /** Nothing is read until a back end is asked whether it works. */
    public SystemKnobs(Host host) {
        this.host = host;
        controls().forEach((kind, discovery) -> backends.add(new LazyBackend<>(kind.title(), () -> open(discovery))));
    }

    public List<LazyBackend<Knob>> backends() {
        return List.copyOf(backends);
    }

    /** Returns the knobs as they would be, without becoming their owner. They can be looked at, and not turned. */
    public static List<LazyBackend<Knob>> preview(Host host) {
        List<LazyBackend<Knob>> previews = new ArrayList<>();
        SystemKnob.Safeguard refusal = (kind, attributes) -> {
            throw new IOException("this is only a preview");
        };
        controls()
                .forEach((kind, discovery) -> previews.add(
                        new LazyBackend<>(kind.title(), () -> new SystemKnob(discovery.discover(host), refusal))));
        return previews;
    }

    /** Returns the journal's file, if a process has changed the machine: a running one, or one that was killed. */
    public static Optional<Path> journal(Host host) {
        Path file = Ownership.file(host, Journal.EXTENSION);
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS) ? Optional.of(file) : Optional.empty();
    }

    /**
     * Puts back what a killed process has left, and returns how many files that was.
     *
     * @throws IOException if the process still runs, its journal cannot be trusted, or a write fails
     */
    public static int restoreLeftovers(Host host) throws IOException {
        if (journal(host).isEmpty()) {
            return 0;
        }
        Ownership ownership = Ownership.claim(host);
        try {
            return new Journal(host).replay();
        } finally {
            ownership.release();
        }
    }

    /** Restores every knob, and lets another process have them. */
    public void close() {
        backends.forEach(LazyBackend::close);
        synchronized (this) {
            if (tenure != null) {
                tenure.end(opened.stream().allMatch(SystemKnob::isRestored));
                tenure = null;
            }
        }
    }

    /**
     * A process that could not turn the knob must not keep others from it, and only the owner can be sure that the
     * values it reads are the originals. So the knob is looked at before the claim, and read after it.
     */
    private synchronized SystemKnob open(Control.Discovery discovery) throws IOException {
        if (tenure == null) {
            discovery.discover(host);
            tenure = Tenure.begin(host, this::close);
        }
        SystemKnob knob = new SystemKnob(discovery.discover(host), tenure);
        opened.add(knob);
        return knob;
    }

    private static Map<Knob.Kind, Control.Discovery> controls() {
        return new EnumMap<>(Map.of(
                Knob.Kind.FREQUENCY, Cpufreq::discover,
                Knob.Kind.ENERGY_PREFERENCE, EnergyPreference::discover,
                Knob.Kind.POWER_CAP, PowerCap::discover));
    }
}
