package org.jompe.team;

import java.util.Arrays;
import org.jompe.env.OmpEnvironment;
import org.jspecify.annotations.Nullable;

/** The workers that all teams share. It grows on demand, and sheds what it needed only for a while. */
final class WorkerPool {
    private static final int CORE_WORKERS =
            Math.max(OmpEnvironment.PROCESSORS, OmpEnvironment.INITIAL_CONTROLS.threads()) - 1;

    /** Workers that run tasks make room for as many others, up to a whole team and this many more. */
    private static final int SPARE_WORKERS = 64;

    /** Copied on write, under the class's lock. A null is a place for a worker that has not started, or has ended. */
    private static volatile @Nullable Worker[] workers = {};

    private WorkerPool() {}

    /**
     * Offers a seat to an idle worker, or to a new one.
     *
     * @param guaranteed whether to find one even if the threads of other teams already fill the machine
     * @return the worker that holds the offer, or null if all are busy
     */
    static @Nullable Worker hire(Seat seat, int teamSize, boolean guaranteed) {
        // A seat goes to the same worker each time if it can, since that one has its data in cache.
        int own = seat.number - 1;
        int usual = Math.max(CORE_WORKERS, teamSize - 1);
        for (int tried = 0, limit = usual; guaranteed || tried < limit; tried++) {
            int index = tried == 0 ? own : tried < usual ? (own + tried) % usual : tried;
            @Nullable Worker[] all = workers;
            Worker worker = index < all.length ? all[index] : null;
            if (worker == null) {
                worker = start(index, seat);
                if (worker != null) {
                    return worker;
                }
            } else if (worker.offer(seat)) {
                return worker;
            } else if (limit < 2 * usual + SPARE_WORKERS && worker.isHelpingWithTasks()) {
                limit++; // It may be the very thread that asks, or be waiting or leaving, so it uses up no core.
            }
        }
        return null;
    }

    private static synchronized @Nullable Worker start(int index, Seat seat) {
        @Nullable Worker[] grown = Arrays.copyOf(workers, Math.max(workers.length, index + 1));
        if (grown[index] != null) {
            return null;
        }
        Worker worker = new Worker(index, index >= CORE_WORKERS, seat);
        worker.start();
        grown[index] = worker;
        workers = grown;
        return worker;
    }

    static synchronized void remove(int index) {
        @Nullable Worker[] rest = workers.clone();
        rest[index] = null;
        workers = rest;
    }
}
