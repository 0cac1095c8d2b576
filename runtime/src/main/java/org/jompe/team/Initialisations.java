package org.jompe.team;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Counts the class initialisations that the JVM has begun, for threads that would otherwise walk their stacks. Any thread may
 * call it.
 *
 * <p>HotSpot keeps that count in the file that {@code jstat} reads. Mapping it takes milliseconds, so it is done in the
 * background, and only in a program that keeps walking. Where there is no such file, the count stays unknown.
 */
final class Initialisations implements Runnable {
    static final long UNKNOWN = -1;

    private static final long WORTH_COUNTING_NANOS = 1_000_000;

    /** The first walks also load classes, which counting would not have saved. */
    private static final long LONGEST_WALK_NANOS = 100_000;

    private static final String COUNTER = "sun.cls.initializedClasses\0";

    /** Where the file's header says that its entries start, and how many there are. */
    private static final int FIRST_ENTRY = 24;

    private static final int ENTRIES = 28;

    /** Where an entry, after its length, has the offsets of its name and its value. */
    private static final int NAME = 4;

    private static final int VALUE = 16;

    private static final AtomicLong WALKED_NANOS = new AtomicLong();
    private static volatile @Nullable ByteBuffer counter;
    private static volatile @Nullable Thread setUp;
    private static volatile boolean uncountable;

    /** What {@link Probe} reads as it is initialised. */
    private static @Nullable ByteBuffer probed;

    private Initialisations() {}

    /** Returns a number that changes whenever an initialiser starts, or {@link #UNKNOWN}. */
    static long count() {
        ByteBuffer known = counter;
        return known == null ? UNKNOWN : known.getLong(0);
    }

    static boolean cannotBeCounted() {
        return uncountable;
    }

    /** Takes account of a walk that the count could have saved. */
    static void missed(long nanos) {
        if (WALKED_NANOS.get() >= WORTH_COUNTING_NANOS) {
            return;
        }
        long counted = Math.min(nanos, LONGEST_WALK_NANOS);
        long before = WALKED_NANOS.getAndAdd(counted);
        if (before < WORTH_COUNTING_NANOS && before + counted >= WORTH_COUNTING_NANOS) {
            Thread mapper = new Thread(null, new Initialisations(), "jompe-set-up", 0, false);
            mapper.setDaemon(true);
            mapper.setContextClassLoader(null);
            mapper.start();
            setUp = mapper;
        }
    }

    static boolean isBeingSetUp() {
        Thread mapper = setUp;
        return mapper != null && mapper.isAlive();
    }

    @Override
    public void run() {
        counter = ifItCounts(findOwn());
        uncountable = counter == null;
    }

    private static @Nullable ByteBuffer findOwn() {
        String own = Long.toString(ProcessHandle.current().pid());
        try {
            for (String folder : List.of("/tmp", System.getProperty("java.io.tmpdir"))) {
                Path file = Path.of(folder, "hsperfdata_".concat(System.getProperty("user.name")), own);
                if (Files.isRegularFile(file)) {
                    return find(file);
                }
            }
            return null;
        } catch (IOException | RuntimeException unusable) {
            return null; // Walking is slower, and as safe.
        }
    }

    private static @Nullable ByteBuffer find(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer all = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size())
                    .order(ByteOrder.nativeOrder());
            ByteBuffer name = StandardCharsets.US_ASCII.encode(COUNTER);
            for (int entry = all.getInt(FIRST_ENTRY), left = all.getInt(ENTRIES); left > 0; left--) {
                if (all.slice(entry + all.getInt(entry + NAME), name.limit()).equals(name)) {
                    return all.slice(entry + all.getInt(entry + VALUE), Long.BYTES)
                            .order(all.order());
                }
                entry += all.getInt(entry);
            }
            return null;
        }
    }

    /** The file may be a dead process's, and another JVM may count initialisers only as they end. */
    private static @Nullable ByteBuffer ifItCounts(@Nullable ByteBuffer candidate) {
        if (candidate == null) {
            return null;
        }
        probed = candidate;
        long before = candidate.getLong(0);
        return Probe.SEEN_WITHIN != before ? candidate : null;
    }

    private static final class Probe {
        static final long SEEN_WITHIN = requireNonNull(probed).getLong(0);
    }
}
