package org.jompe.team;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.jompe.env.Controls;
import org.jompe.env.OmpEnvironment;
import org.jspecify.annotations.Nullable;

/**
 * The threads that run one parallel construct: forking, joining, and gathering failures.
 *
 * <p>A team belongs to its encountering thread, which uses it again for each construct. That thread writes the plain
 * fields before it makes the first offer, and the offer publishes them.
 */
@SuppressWarnings("ReferenceEquality") // Controls are compared only to skip work.
public abstract class Team {
    private final ThreadContext owner;
    private final AtomicLong workerCpuNanos = new AtomicLong();
    private Seat[] seats = {};
    private int size;
    private int usedSeats;
    private int level;
    private int activeLevel;
    private Controls controls = OmpEnvironment.INITIAL_CONTROLS;
    private @Nullable Seat outerSeat;
    private Staffing staffing = Staffing.OPTIONAL;
    private boolean guaranteed;
    private boolean unnested;
    private boolean forked;
    private boolean charging;
    private long lingerNanos;
    private @Nullable ClassLoader classLoader;
    private volatile @Nullable Throwable failure;

    /** Creates a team for the constructs of one thread. */
    protected Team(ThreadContext owner) {
        this.owner = owner;
    }

    /** Does one seat's part of the construct. */
    protected abstract void work(int seat) throws Throwable;

    /**
     * Sets the team up for a construct. Only the encountering thread calls it.
     *
     * @param guaranteed whether the seats get workers even if other teams already fill the machine
     */
    protected final void form(int size, Staffing staffing, boolean guaranteed) {
        if (seats.length < size) {
            int known = seats.length;
            Seat[] grown = Arrays.copyOf(seats, size);
            for (int number = known; number < size; number++) {
                grown[number] = new Seat(this, number);
            }
            seats = grown;
        }
        this.size = size;
        usedSeats = size;
        this.guaranteed = guaranteed;
        if (this.staffing != staffing) {
            this.staffing = staffing;
        }
        level = owner.level() + 1;
        activeLevel = owner.activeLevel() + (size > 1 ? 1 : 0);
        Controls inherited = owner.controls.atLevel(level);
        if (controls != inherited || outerSeat != owner.seat) {
            controls = inherited;
            outerSeat = owner.seat;
        }
        forked = false;
    }

    /** Sets the team up for work that is no level of nesting, and whose workers nobody joins. */
    protected final void formUnnested(int size) {
        form(size, Staffing.OPTIONAL, false);
        unnested = true;
        level = owner.level();
        activeLevel = owner.activeLevel();
        controls = owner.controls;
    }

    /** Returns whether what the workers take over from the encountering thread is still as it was at the last fork. */
    protected final boolean isFormedForOwner() {
        return controls == owner.controls
                && outerSeat == owner.seat
                && activeLevel == owner.activeLevel()
                && charging == owner.cpu().isChargingWorkers()
                && classLoader == Thread.currentThread().getContextClassLoader();
    }

    /**
     * Lets workers in. Only the encountering thread calls it, before {@link #run} or from its own seat.
     *
     * @param usedSeats how many of the seats have work; nobody is woken for the rest
     */
    protected final void fork(int usedSeats) {
        this.usedSeats = usedSeats;
        lingerNanos = OmpEnvironment.WAIT_POLICY.lingerNanos(owner.rhythm().isInBurst(), usedSeats);
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        if (classLoader != loader) {
            classLoader = loader;
        }
        charging = owner.cpu().isChargingWorkers();
        forked = true;
    }

    /** Runs the construct to its end on all seats, and returns the first failure with the others suppressed in it. */
    protected final @Nullable Throwable run() {
        fill(seats[0], owner);
        collectCharges();
        Throwable first = failure;
        if (first != null) {
            failure = null;
        }
        return first;
    }

    /**
     * Offers a seat's vacant children to workers, and returns whether any are still vacant. Only the thread in the seat
     * calls it, and may do so again, since busy workers come free.
     */
    protected final boolean recruit(int number) {
        Seat seat = seats[number];
        boolean vacancies = false;
        for (int rank = forked ? seat.children(usedSeats) - 1 : -1; rank >= 0; rank--) {
            if (seat.recruits[rank] == null) {
                Worker worker = WorkerPool.hire(seats[seat.child(rank)], size, guaranteed);
                seat.recruits[rank] = worker;
                vacancies |= worker == null;
            }
        }
        return vacancies;
    }

    /** Offers a vacant seat to a worker, and returns false if all are busy. One thread at a time calls it per seat. */
    protected final boolean hireWithoutJoining(int number) {
        Seat seat = seats[number];
        if (seat.lastWorker != null) {
            // It has given the seat up, but may not yet be idle, and it may be the only worker there is.
            seat.lastWorker.awaitDone(seat, ThreadContext.current().spinNanos(size));
        }
        seat.lastWorker = WorkerPool.hire(seat, size, false);
        return seat.lastWorker != null;
    }

    /** Hears that a seat has failed, on that seat's thread. */
    protected void failed() {}

    /** Returns whether some seat has failed, so that the others should stop. */
    protected final boolean isCancelled() {
        return failure != null;
    }

    /** Returns the number of seats. */
    protected final int size() {
        return size;
    }

    /** Returns the context of the encountering thread. */
    protected final ThreadContext owner() {
        return owner;
    }

    /** Does a seat's work on the calling thread, and returns when the work of its whole subtree is done. */
    final void fill(Seat seat, ThreadContext context) {
        Seat previous = context.seat;
        Controls outerControls = context.controls;
        Activity outerActivity = context.activity;
        Turnstile.Ticket outerTicket = context.ticket;
        context.seat = seat;
        context.activity = null;
        context.ticket = null;
        context.setControls(controls);
        try {
            work(seat.number);
        } catch (Throwable thrown) {
            fail(thrown);
        } finally {
            context.seat = previous;
            context.activity = outerActivity;
            context.ticket = outerTicket;
            context.setControls(outerControls);
            if (forked || staffing != Staffing.OPTIONAL) {
                join(seat, context);
            }
        }
    }

    private void join(Seat seat, ThreadContext context) {
        int children = seat.children(usedSeats);
        for (int rank = 0; rank < children; rank++) {
            Seat child = seats[seat.child(rank)];
            Worker worker = seat.recruits[rank];
            if (worker == null || (staffing != Staffing.EXACT && worker.withdraw(child))) {
                seat.recruits[rank] = null;
                if (staffing != Staffing.OPTIONAL && !isCancelled()) {
                    fill(child, context);
                }
            }
        }
        long spinNanos = context.spinNanos(usedSeats);
        for (int rank = 0; rank < children; rank++) {
            Worker worker = seat.recruits[rank];
            if (worker != null) {
                worker.awaitDone(seats[seat.child(rank)], spinNanos);
                seat.recruits[rank] = null;
            }
        }
    }

    /** Records what a seat has thrown. Any thread may call it. */
    protected final void fail(Throwable thrown) {
        synchronized (this) {
            failure = Failures.merge(failure, thrown);
        }
        failed();
    }

    /** Adds the CPU time that a worker has not yet charged. Only that worker calls it. */
    protected final void charge(ThreadContext worker) {
        if (charging) {
            workerCpuNanos.addAndGet(worker.cpu().takeUnchargedNanos());
        }
    }

    /** Moves what the workers have charged to the encountering thread, which alone calls it. */
    protected final void collectCharges() {
        if (forked && charging) {
            owner.cpu().addWorkerCpuNanos(workerCpuNanos.getAndSet(0));
        }
    }

    final @Nullable Seat outerSeat() {
        return outerSeat;
    }

    final Privates outerPrivates() {
        return outerSeat == null ? owner.ownPrivates : outerSeat.privates();
    }

    final boolean isUnnested() {
        return unnested;
    }

    final boolean isCharging() {
        return charging;
    }

    final long lingerNanos() {
        return lingerNanos;
    }

    final @Nullable ClassLoader classLoader() {
        return classLoader;
    }

    final int level() {
        return level;
    }

    final int activeLevel() {
        return activeLevel;
    }
}
