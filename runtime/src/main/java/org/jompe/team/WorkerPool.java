package org.jompe.team;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The workers that all teams share. It grows on demand, and sheds what it needed only for a while. */
final class WorkerPool {
    private static final int CORE_WORKERS = Math.max(OmpEnvironment.PROCESSORS, OmpEnvironment.DEFAULT_THREADS) - 1;

    /** Copied on write, under the class's lock. The core workers come first. */
    private static volatile Worker[] workers = {};

    private static int started;

    private WorkerPool() {}

    /**
     * Offers a seat to an idle worker, or to a new one.
     *
     * @param guaranteed whether to find one even if the threads of other teams already fill the machine
     * @return the worker that holds the offer, or null if all are busy
     */
    static @Nullable Worker hire(Seat seat, int teamSize, boolean guaranteed) {
        int limit = guaranteed ? Integer.MAX_VALUE : Math.max(CORE_WORKERS, teamSize - 1);
        Worker[] all = workers;
        int candidates = Math.min(all.length, limit);
        // A seat goes to the same worker each time if it can, since that worker's cache holds the seat's data.
        int index = seat.number - 1 < candidates ? seat.number - 1 : 0;
        for (int tried = 0; tried < candidates; tried++) {
            if (all[index].offer(seat)) {
                return all[index];
            }
            index = index + 1 == candidates ? 0 : index + 1;
        }
        return all.length < limit ? grow(seat, limit) : null;
    }

    private static synchronized @Nullable Worker grow(Seat seat, int limit) {
        Worker[] all = workers;
        if (all.length >= limit) {
            return null;
        }
        Worker[] grown = Arrays.copyOf(all, all.length + 1);
        Worker worker = new Worker(++started, all.length >= CORE_WORKERS, seat);
        worker.start();
        grown[all.length] = worker;
        workers = grown;
        return worker;
    }

    static synchronized void remove(Worker retired) {
        workers = Arrays.stream(workers).filter(worker -> worker != retired).toArray(Worker[]::new);
    }
}
