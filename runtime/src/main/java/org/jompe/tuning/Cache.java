package org.jompe.tuning;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jompe.optimizer.Learned;
import org.jompe.platform.Platform;
import org.jompe.platform.host.Host;
import org.jompe.platform.host.Processor;
import org.jompe.platform.meter.Source;
import org.jompe.store.CacheFile;
import org.jompe.store.Lesson;
import org.jspecify.annotations.Nullable;

/** What {@code JOMPE_CACHE} knows about this machine's regions, and what this run adds to it. Thread-safe. */
public final class Cache {
    private final CacheFile file;
    private final String machine;

    /** This machine's lessons, by region. */
    private final Map<String, List<Lesson>> earlier = new HashMap<>();

    /** The plans that have settled, oldest first. A plan keeps none of the application's objects alive. */
    private final Map<Lesson.Key, Plan> settled = new LinkedHashMap<>();

    /**
     * Reads the cache.
     *
     * @param machine what tells this machine from the others that may share the file
     * @param messages who hears what is wrong with the file
     */
    public Cache(Path path, String machine, Consumer<String> messages) {
        this.file = new CacheFile(path, messages);
        this.machine = machine;
        for (Lesson lesson : file.read()) {
            if (lesson.key().machine().equals(machine)) {
                earlier.computeIfAbsent(lesson.key().region(), region -> new ArrayList<>())
                        .add(lesson);
            }
        }
    }

    /** Names a kind of machine and not a host, since a container gets another name at each start. */
    static String identify(Platform platform) {
        Processor processor = new Host(Path.of("/sys")).processorAtOnce();
        String real = System.getProperty("os.name") + " " + System.getProperty("os.arch") + ", "
                + Runtime.getRuntime().availableProcessors() + " x "
                + processor.vendor() + " " + processor.family() + "." + processor.model();
        return platform.simulation()
                .map(simulation -> simulation.meter().source() + " on " + real)
                .orElse(real);
    }

    /** Returns the circumstances in which a region has settled before, but for a fixed frequency. */
    synchronized List<Circumstances> circumstancesOf(Clauses clauses) {
        String region = regionOf(clauses);
        return Stream.concat(
                        earlier.getOrDefault(region, List.of()).stream().map(Lesson::key), settled.keySet().stream())
                .filter(key -> key.region().equals(region))
                .map(key -> new Circumstances(key.qualityLimit(), key.threads(), key.dials(), 0, key.counted()))
                .toList();
    }

    /**
     * Returns what is known about such a plan, if anything.
     *
     * @param anyQualityLimit whether, failing that, to take what was learned under the widest other Q limit
     */
    @Nullable
    Learned recall(Clauses clauses, Layout layout, Source source, boolean anyQualityLimit) {
        Lesson.Key wanted = keyOf(clauses, layout, source);
        Plan running;
        synchronized (this) {
            running = settled.get(wanted);
        }
        if (running != null) {
            return running.learned();
        }
        Lesson widest = null;
        for (Lesson lesson : earlier.getOrDefault(wanted.region(), List.of())) {
            if (lesson.key().equals(wanted)) {
                return lesson.learned();
            }
            if (lesson.key().differsOnlyInQualityLimit(wanted)
                    && (widest == null
                            || lesson.key().qualityLimit() > widest.key().qualityLimit())) {
                widest = lesson;
            }
        }
        return anyQualityLimit && widest != null ? widest.learned() : null;
    }

    /** Takes note of a plan that has settled. What it knows is asked for only when the cache is saved. */
    synchronized void track(Plan plan) {
        if (!plan.isTracked) {
            plan.isTracked = true;
            settled.put(keyOf(plan.clauses, plan.layout, plan.source()), plan);
            if (settled.size() > CacheFile.MOST_LESSONS) {
                settled.remove(settled.keySet().iterator().next());
            }
        }
    }

    /** Adds what this run has learned to what the file holds by now. */
    public void save() {
        Map<Lesson.Key, Plan> plans;
        synchronized (this) {
            plans = new LinkedHashMap<>(settled);
        }
        List<Lesson> lessons = new ArrayList<>();
        plans.forEach((key, plan) -> {
            Learned learned = plan.learned();
            if (learned != null) {
                lessons.add(new Lesson(key, learned));
            }
        });
        if (!lessons.isEmpty()) {
            file.add(lessons);
        }
    }

    private Lesson.Key keyOf(Clauses clauses, Layout layout, Source source) {
        Circumstances circumstances = layout.circumstances;
        return new Lesson.Key(
                machine,
                regionOf(clauses),
                layout.toString(),
                source.toString(),
                circumstances.threads(),
                circumstances.dials(),
                circumstances.counted(),
                layout.qualityLimit());
    }

    private static String regionOf(Clauses clauses) {
        return clauses.name() + " at " + clauses.place() + ": " + clauses.objectiveText();
    }
}
