package org.jompe.team;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jompe.env.OmpEnvironment;
import org.jspecify.annotations.Nullable;

/** The workers that teams share. It grows on demand, and sheds what it needed only for a while. */
final class WorkerPool {
    /** That of translated code outside any {@link Compartment}. */
    static final WorkerPool COMMON =
            new WorkerPool(Math.max(OmpEnvironment.PROCESSORS, OmpEnvironment.INITIAL_CONTROLS.threads()));

    /** Workers that run tasks make room for as many others, up to a whole team and this many more. */
    private static final int SPARE_WORKERS = 64;

    private final int coreWorkers;

    /** Copied on write, under the lock. A null is a place for a worker that has not started, or has ended. */
    private volatile @Nullable Worker[] workers = {};

    /** Those that are off the list, and may not have ended yet. Guarded by this. */
    private final List<Worker> retired = new ArrayList<>();

    WorkerPool(int teamSize) {
        coreWorkers = teamSize - 1;
    }

    /**
     * Offers a seat to an idle worker, or to a new one.
     *
     * @param guaranteed whether to find one even if the threads of other teams already fill the machine
     * @return the worker that holds the offer, or null if all are busy
     */
    @Nullable
    Worker hire(Seat seat, int teamSize, boolean guaranteed) {
        // A seat goes to the same worker each time if it can, since that one has its data in cache.
        int own = seat.number - 1;
        int usual = Math.max(coreWorkers, teamSize - 1);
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
            } else if (limit < 2 * usual + SPARE_WORKERS && leavesRoom(worker, seat)) {
                limit++;
            }
        }
        return null;
    }

    /**
     * One that helps with tasks may be the very thread that asks, or be waiting or leaving, so it uses up no core. A nested
     * team may have the core of an outer team's thread that is only waiting for the others.
     */
    private static boolean leavesRoom(Worker busy, Seat wanted) {
        return busy.isHelpingWithTasks() || (wanted.team.outerSeat() != null && busy.isAwaited());
    }

    /** Tells the idle workers to end, and returns whether no thread is left. */
    synchronized boolean retireAll() {
        boolean none = true;
        for (Worker worker : workers) {
            if (worker != null) {
                worker.retireIfIdle();
                none = false;
            }
        }
        return none && retired.stream().noneMatch(Thread::isAlive);
    }

    synchronized void remove(int index) {
        @Nullable Worker[] rest = workers.clone();
        retired.removeIf(worker -> !worker.isAlive());
        retired.add(requireNonNull(rest[index]));
        rest[index] = null;
        workers = rest;
    }

    private synchronized @Nullable Worker start(int index, Seat seat) {
        @Nullable Worker[] grown = Arrays.copyOf(workers, Math.max(workers.length, index + 1));
        if (grown[index] != null) {
            return null;
        }
        Worker worker = new Worker(this, index, index >= coreWorkers, seat);
        worker.start();
        grown[index] = worker;
        workers = grown;
        return worker;
    }
}
