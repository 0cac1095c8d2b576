package org.jompe.tuning;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jompe.optimizer.SearchKind;
import org.jompe.platform.KnobPolicy;
import org.jompe.platform.Platform;
import org.jompe.platform.SettingException;
import org.jompe.platform.Settings;
import org.jompe.platform.os.Threads;
import org.jompe.team.Spin;
import org.jspecify.annotations.Nullable;

/**
 * The machine that the settings describe, for as long as anybody holds a lease on it. A process has one, since its regions
 * compete for one meter and one set of knobs. A bad setting is named on stderr and ignored. Thread-safe.
 */
public final class SharedMachine {
    /** How many regions' figures are kept when nothing else holds the regions. */
    public static final int REGIONS_REMEMBERED = 1000;

    /** The last figures of closed runtimes' regions. They hold nothing of the application's, and outlast their machine. */
    private static final Deque<RegionSummary> RETIRED = new ArrayDeque<>();

    private static @Nullable SharedMachine present;

    private final BackgroundThreads background = startBackground();
    private final Platform platform = openPlatform();
    private final @Nullable Cache cache = openCache(platform);
    private final @Nullable Thread saverAtExit = cache == null ? null : saveAtExit(cache);
    private final Machine machine = new Machine(new SystemClock(), platform, chooseSearch(), background, cache);
    private int leases;

    private SharedMachine() {}

    /** Returns the machine for translated code and reports, whose lease never ends. */
    public static Machine forGood() {
        return Kept.MACHINE;
    }

    /** Returns the machine, which stays open until {@link #release} has been called as often. */
    public static synchronized Machine lease() {
        if (present == null) {
            present = new SharedMachine();
        }
        present.leases++;
        return present.machine;
    }

    /** Ends a lease and its regions. The last one writes the cache, restores the knobs and ends every thread. */
    public static synchronized void release(List<Region> regions) {
        SharedMachine shared = Objects.requireNonNull(present);
        RETIRED.addAll(shared.machine.retire(regions));
        while (RETIRED.size() > REGIONS_REMEMBERED) {
            RETIRED.remove();
        }
        if (--shared.leases == 0) {
            present = null;
            shared.close();
        }
    }

    /** Returns the figures of closed runtimes' regions, and then those of {@link Machine#summariseRegions}. */
    public static List<RegionSummary> summariseRegions(boolean withHistory) {
        List<RegionSummary> summaries;
        SharedMachine shared;
        synchronized (SharedMachine.class) {
            summaries = new ArrayList<>(RETIRED);
            shared = present;
        }
        if (shared != null) {
            summaries.addAll(shared.machine.summariseRegions(withHistory));
        }
        return summaries;
    }

    private void close() {
        boolean interrupted = Thread.interrupted();
        interrupted |= background.close();
        platform.close();
        if (cache != null && saverAtExit != null) {
            cache.save();
            try {
                Runtime.getRuntime().removeShutdownHook(saverAtExit);
            } catch (IllegalStateException e) {
                // The JVM is exiting, and saving twice does no harm.
            }
        }
        Spin.restoreInterrupt(interrupted);
    }

    private static BackgroundThreads startBackground() {
        BackgroundThreads threads = new BackgroundThreads();
        threads.execute(new Preloader());
        return threads;
    }

    private static Platform openPlatform() {
        try {
            return Platform.open();
        } catch (SettingException e) {
            complain(e, "measuring only");
            return Platform.open(Path.of("/sys"), KnobPolicy.NONE);
        }
    }

    private static SearchKind chooseSearch() {
        try {
            return Settings.choice("search", SearchKind.DEFAULT);
        } catch (SettingException e) {
            complain(e, "ignoring it");
            return SearchKind.DEFAULT;
        }
    }

    private static @Nullable Cache openCache(Platform platform) {
        try {
            Optional<Path> file = Settings.path("cache");
            // A run that only measures has nothing to learn, and nothing to use.
            return file.isEmpty() || platform.knobPolicy() == KnobPolicy.NONE
                    ? null
                    : new Cache(file.get(), Cache.identify(platform), System.err::println);
        } catch (SettingException e) {
            complain(e, "nothing will be kept");
            return null;
        }
    }

    private static Thread saveAtExit(Cache cache) {
        Thread saver = Threads.daemon("jompe-cache", cache::save);
        try {
            Runtime.getRuntime().addShutdownHook(saver);
        } catch (IllegalStateException e) {
            // The JVM is exiting already, so only a release can save.
        }
        return saver;
    }

    private static void complain(SettingException fault, String consequence) {
        System.err.println("jompe: " + fault.getMessage() + "; " + consequence);
    }

    private static final class Kept {
        static final Machine MACHINE = lease();
    }
}
