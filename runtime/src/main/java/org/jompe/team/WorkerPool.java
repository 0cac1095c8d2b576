package org.jompe.team;

import java.util.Arrays;
import org.jompe.env.OmpEnvironment;
import org.jspecify.annotations.Nullable;

/** The workers that all teams share. It grows on demand, and sheds what it needed only for a while. */
final class WorkerPool {
    private static final int CORE_WORKERS =
            Math.max(OmpEnvironment.PROCESSORS, OmpEnvironment.INITIAL_CONTROLS.threads()) - 1;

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
        // A seat goes to the same worker each time if it can: that one has its data in cache, and its threadprivates.
        int own = seat.number - 1;
        Worker worker = offer(own, seat);
        int limit = guaranteed ? Integer.MAX_VALUE : Math.max(CORE_WORKERS, teamSize - 1);
        for (int tried = 1; worker == null && tried < limit; tried++) {
            worker = offer(guaranteed ? tried - 1 : (own + tried) % limit, seat);
        }
        return worker;
    }

    private static @Nullable Worker offer(int index, Seat seat) {
        @Nullable Worker[] all = workers;
        Worker worker = index < all.length ? all[index] : null;
        if (worker == null) {
            return start(index, seat);
        }
        return worker.offer(seat) ? worker : null;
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
