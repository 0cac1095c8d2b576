package org.jompe.team;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jompe.env.Controls;
import org.jompe.env.OmpEnvironment;
import org.jompe.platform.host.Binding;
import org.jompe.platform.host.Placement;
import org.jspecify.annotations.Nullable;

/**
 * The threads that run one parallel construct: forking, joining, and gathering failures.
 *
 * <p>A team belongs to its encountering thread, which uses it again for each construct. That thread writes the plain
 * fields before it makes the first offer, and the offer publishes them. It writes them only if they differ, since a write
 * would take their cache line from every worker.
 */
@SuppressWarnings("ReferenceEquality") // Controls are compared only to skip work.
public abstract class Team extends Padded {
    private final ThreadContext owner;
    private final Heritage heritage;
    private Seat[] seats = {};
    private int size;
    private int usedSeats;
    private int level;
    private int activeLevel;
    private Controls ownersControls = OmpEnvironment.INITIAL_CONTROLS;
    private Controls controls = OmpEnvironment.INITIAL_CONTROLS;
    private @Nullable Seat outerSeat;
    private Staffing staffing = Staffing.OPTIONAL;
    private boolean guaranteed;
    private boolean unnested;
    private volatile @Nullable Throwable failure;

    /** Creates a team for the constructs of one thread. */
    protected Team(ThreadContext owner) {
        this.owner = owner;
        heritage = new Heritage(owner);
    }

    /**
     * Does one seat's part of the construct.
     *
     * @param job what was given to {@link #runSeats}, or to {@link #recruit} for this seat
     */
    protected abstract void work(int seat, ThreadContext context, @Nullable Object job) throws Throwable;

    /**
     * Sets the team up for a construct. Only the encountering thread calls it.
     *
     * @param guaranteed whether the seats get workers even if other teams already fill the machine
     */
    protected final void form(int size, Staffing staffing, boolean guaranteed) {
        if (size != this.size || staffing != this.staffing || guaranteed != this.guaranteed || !isNestedAsOwner()) {
            reform(size, staffing, guaranteed);
        }
    }

    private boolean isNestedAsOwner() {
        int ownersLevel = unnested ? level : level - 1;
        int ownersActiveLevel = unnested || size == 1 ? activeLevel : activeLevel - 1;
        return ownersControls == owner.controls()
                && outerSeat == owner.seat()
                && ownersLevel == owner.level()
                && ownersActiveLevel == owner.activeLevel();
    }

    private void reform(int size, Staffing staffing, boolean guaranteed) {
        if (seats.length < size) {
            Seat[] grown = Arrays.copyOf(seats, size);
            for (int number = seats.length; number < size; number++) {
                grown[number] = new Seat(this, number);
            }
            seats = grown;
        }
        this.size = size;
        usedSeats = size;
        this.staffing = staffing;
        this.guaranteed = guaranteed;
        level = owner.level() + (unnested ? 0 : 1);
        activeLevel = owner.activeLevel() + (unnested || size == 1 ? 0 : 1);
        ownersControls = owner.controls();
        controls = unnested ? ownersControls : ownersControls.atLevel(level);
        outerSeat = owner.seat();
    }

    /** Sets the team up for work that is no level of nesting, and whose workers nobody joins. */
    protected final void formUnnested(int size) {
        unnested = true;
        reform(size, Staffing.OPTIONAL, false);
    }

    /** Returns whether what the workers take over from the encountering thread is still as it was at the last fork. */
    protected final boolean isFormedForOwner() {
        return isNestedAsOwner() && heritage.isCurrent();
    }

    /**
     * Readies the team for workers. Only the encountering thread calls it, before it {@linkplain #recruit recruits}.
     *
     * @param usedSeats how many of the seats have work; nobody is woken for the rest
     * @param stated the policy of a {@code proc_bind} clause, if there is one
     */
    protected final void fork(int usedSeats, @Nullable Binding stated) {
        if (this.usedSeats != usedSeats) {
            this.usedSeats = usedSeats;
        }
        heritage.update(OmpEnvironment.binding(level, stated));
    }

    /** Does a seat's work on the worker that has taken it. */
    final void serve(Seat seat, ThreadContext worker, @Nullable Object job) {
        heritage.passTo(worker, seat.number, size);
        fill(seat, worker, job);
        charge(worker);
    }

    /** Runs the construct to its end on all seats, and returns the first failure with the others suppressed in it. */
    protected final @Nullable Throwable runSeats(@Nullable Object job) {
        Placement own = owner.placement();
        try {
            fill(seats[0], owner, job);
        } finally {
            owner.place(own);
        }
        collectCharges();
        Throwable first = failure;
        if (first != null) {
            failure = null;
        }
        return first;
    }

    /** Throws what has ended a construct. The tasks around it cannot see those within, so they are told of an overflow. */
    public final void throwToOwner(Throwable thrown) {
        Activity around = owner.activity();
        if (around != null && thrown instanceof StackOverflowError) {
            around.constructOverflowed();
        }
        Failures.throwIfAny(thrown);
    }

    /** Seats the encountering thread for a construct that no worker will join. It gives the result to {@link #leave}. */
    protected final Object enterAlone(int size) {
        form(size, Staffing.OPTIONAL, false);
        Stay outer = owner.stay;
        owner.stay = outer.enter(seats[0], controls);
        return outer;
    }

    protected final void leave(Object outer) {
        owner.stay = (Stay) outer;
    }

    /**
     * Offers a seat's vacant children to workers, and returns whether any are still vacant. Only the thread in the seat
     * calls it, and may do so again, since busy workers come free.
     *
     * @param job null unless every seat gets a thread of its own
     */
    protected final boolean recruit(int number, ThreadContext context, @Nullable Object job) {
        Seat seat = seats[number];
        Stay stay = context.stay;
        if (number == 0) {
            heritage.placeOwner(size);
        }
        for (int rank = seat.children(usedSeats) - 1; rank >= 0; rank--) {
            if ((stay.offers & 1 << rank) == 0 && !hire(seats[seat.child(rank)], job)) {
                return true;
            }
            stay.offers |= 1 << rank;
        }
        return false;
    }

    private boolean hire(Seat seat, @Nullable Object job) {
        Worker last = seat.worker;
        if (job != null) {
            if (last != null && last.offerAgain(seat, job)) {
                return true;
            }
            seat.job = job;
        }
        Worker hired = owner.pool.hire(seat, size, guaranteed);
        if (hired != last) {
            seat.worker = hired;
        }
        return hired != null;
    }

    /** Offers a vacant seat to a worker, and returns false if all are busy. One thread at a time calls it per seat. */
    protected final boolean hireWithoutJoining(int number) {
        Seat seat = seats[number];
        if (seat.worker != null) {
            // It has given the seat up, but may not yet be idle, and it may be the only worker there is.
            seat.worker.awaitDone(seat, null, ThreadContext.current().spinFor(size));
        }
        return hire(seat, null);
    }

    /** Returns whether the construct leaves threads over, which tasks within it may have. */
    protected boolean leavesThreadsOver() {
        return false;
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
    private void fill(Seat seat, ThreadContext context, @Nullable Object job) {
        Stay outer = context.stay;
        Stay stay = outer.enter(seat, controls);
        context.stay = stay;
        try {
            work(seat.number, context, job);
        } catch (Throwable thrown) {
            stay.dropActivity();
            fail(thrown);
        } finally {
            context.stay = outer;
            if (stay.offers != 0 || staffing != Staffing.OPTIONAL) {
                join(seat, context, stay.offers, job);
            }
        }
    }

    private void join(Seat seat, ThreadContext context, int offers, @Nullable Object job) {
        int children = seat.children(usedSeats);
        int taken = offers;
        for (int rank = 0; rank < children; rank++) {
            Seat child = seats[seat.child(rank)];
            if ((offers & 1 << rank) == 0
                    || (staffing != Staffing.EXACT
                            && requireNonNull(child.worker).withdraw(child))) {
                taken &= ~(1 << rank);
                if (staffing != Staffing.OPTIONAL && !isCancelled()) {
                    fill(child, context, job);
                }
            }
        }
        Spin spin = context.spinFor(usedSeats);
        for (; taken != 0; taken &= taken - 1) {
            Seat child = seats[seat.child(Integer.numberOfTrailingZeros(taken))];
            requireNonNull(child.worker).awaitDone(child, job, spin);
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
        heritage.charge(worker);
    }

    /** Moves what the workers have charged to the encountering thread, which alone calls it. */
    protected final void collectCharges() {
        heritage.collectCharges();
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

    final int level() {
        return level;
    }

    final int activeLevel() {
        return activeLevel;
    }
}
