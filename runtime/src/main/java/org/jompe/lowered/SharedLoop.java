package org.jompe.lowered;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jompe.env.Schedule;
import org.jompe.loop.Iterations;
import org.jompe.share.Member;
import org.jompe.share.Workshare;
import org.jompe.team.Failures;
import org.jompe.team.Turnstile;
import org.jspecify.annotations.Nullable;

/** One thread's passage through a {@code for} or a {@code sections}. */
public final class SharedLoop extends Worksharing {
    private final String place;
    private final State state;
    private final OmpShare share;
    private final Turnstile.@Nullable Ticket outerTicket = context.ticket();
    private int reductionsStated;

    SharedLoop(long trips, Schedule schedule, boolean ordered, String place) {
        this.place = place;
        int seats = member == null ? 1 : member.crew().size();
        Workshare made = member == null ? null : member.peek();
        Workshare proposed =
                made != null ? made : new State(trips, ordered ? schedule.monotonic() : schedule, ordered, seats);
        if (!((member == null ? proposed : member.enterWorkshare(proposed)) instanceof State same)
                || same.trips() != trips) {
            throw new IllegalStateException(place + ": the threads of a team must meet the same worksharing constructs,"
                    + " in the same order and with the same number of iterations");
        }
        state = same;
        share = new OmpShare(state, member == null ? 0 : member.number());
        share.reset(0);
        if (ordered) {
            context.setTicket(null);
        }
        share.queueAt(state.turnstile, seats);
    }

    /** Returns this thread's share of the iterations. */
    public OmpShare share() {
        return share;
    }

    /** States that a variable is reduced, and returns the reduction that the team's first thread has stated. */
    @SuppressWarnings("unchecked") // Every thread states the same reductions in the same order.
    public <R extends OmpReduction> R reduce(R reduction) {
        if (member != null && reduction.orderSensitiveValues() > 0) {
            member.crew().noteDependenceOnSize();
        }
        return (R) state.reduction(reductionsStated++, reduction, place);
    }

    /** Waits until every thread has read the first value of a variable that the last iteration will overwrite. */
    public void awaitTeam() {
        if (member != null) {
            Member.barrier(member, context, null);
        }
    }

    /** Says that this thread has done its share, and returns true for the last one, which merges the reductions. */
    public boolean arrivesLast() {
        return state.arrivals.incrementAndGet() == state.seats;
    }

    /** Returns the lock for merging. Two {@code nowait} loops may reduce the same variable. */
    public Object lock() {
        return member == null ? this : member.crew();
    }

    @Override
    public void fail(Throwable failure, boolean wait) {
        // The first failure goes first, since the others may only be signals or consequences of it.
        Throwable first = state.fail(failure);
        super.fail(first == null ? failure : first, wait);
        Failures.throwIfAny(first);
    }

    @Override
    void leave() {
        context.setTicket(outerTicket);
        super.leave();
    }

    /** What the team shares. */
    private static final class State extends Workshare implements Dealer {
        final int seats;
        final AtomicInteger arrivals = new AtomicInteger();
        final @Nullable Turnstile turnstile;

        private final Iterations iterations = new Iterations();
        private final List<OmpReduction> reductions = new ArrayList<>(0);
        private @Nullable Throwable failure;
        private volatile boolean stopped;

        State(long trips, Schedule schedule, boolean ordered, int seats) {
            this.seats = seats;
            turnstile = ordered && seats > 1 ? new Turnstile() : null;
            iterations.plan(trips, schedule.kind(), schedule.chunk(), seats);
            iterations.dealToAll();
        }

        synchronized OmpReduction reduction(int index, OmpReduction proposed, String place) {
            if (index == reductions.size()) {
                proposed.requireValid(place);
                proposed.start(seats, false, Reductions.NO_SCRATCH);
                reductions.add(proposed);
            }
            return reductions.get(index);
        }

        synchronized @Nullable Throwable fail(Throwable thrown) {
            failure = Failures.merge(failure, thrown);
            abandon();
            return failure;
        }

        @Override
        protected void abandon() {
            stop();
            if (turnstile != null) {
                turnstile.breakDown();
            }
        }

        @Override
        public boolean claim(OmpShare share) {
            return !stopped && (iterations.claim(share) || iterations.claimStolen(share));
        }

        @Override
        public long trips() {
            return iterations.trips();
        }

        @Override
        public void stop() {
            stopped = true;
        }

        @Override
        public boolean isStopped() {
            return stopped;
        }
    }
}
