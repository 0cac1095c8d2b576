package org.jompe.lowered;

import static java.util.Objects.requireNonNull;

import org.jompe.share.Crew;
import org.jompe.share.Member;
import org.jompe.team.Failures;
import org.jompe.team.Headroom;
import org.jompe.team.IdleTeams;
import org.jompe.team.Staffing;
import org.jompe.team.Team;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/**
 * The team that runs one thread's {@code parallel} regions.
 *
 * <p>Its threads meet at a last barrier only in order to help with each other's tasks. Where the site has never had any,
 * each leaves when it is done, and the join is all the waiting there is.
 */
final class ParallelTeam extends Team {
    final ParallelRegion<?> region;

    private final Dealer cancellation = new Cancelling();
    private Crew crew = new Crew(1);
    private OmpShare[] shares = {new OmpShare(cancellation, 0)};
    private boolean staysForTasks;

    private ParallelTeam(ThreadContext owner, Site<?> site) {
        super(owner);
        region = new ParallelRegion<>(this, site);
    }

    /** Returns a team of the calling thread's, which is not idle until it has {@linkplain #run run} a region. */
    static ParallelTeam take(Site<?> site) {
        ThreadContext context = ThreadContext.current();
        return context.idleTeams().take(IdleTeams.Use.PARALLEL) instanceof ParallelTeam idle
                ? idle
                : new ParallelTeam(context, site);
    }

    /** Runs the region to its end, and returns what it has thrown. */
    @Nullable
    Throwable run(TeamBody<?> body) {
        ThreadContext context = owner();
        formTeam();
        Throwable failure = runSeats(body);
        if (size() > 1 && !context.lastWaitWasShort()) {
            context.rhythm().constructEnds(System.nanoTime());
        }
        region.site.learn(crew, failure == null);
        if (failure == null && crew.finish()) {
            context.idleTeams().keep(IdleTeams.Use.PARALLEL, this);
        }
        return failure != null && failure == crew.misuse()
                ? new IllegalStateException(region.site.place + ": " + failure.getMessage(), failure)
                : failure;
    }

    private void formTeam() {
        ThreadContext context = owner();
        Site<?> site = region.site;
        int size = context.teamSizeFor(region.requestedThreads, region.isResizable());
        if (size > 1) {
            Headroom.require();
            size = site.isSafeToFork(context) ? size : 1;
        }
        if (crew.size() != size) {
            crew = new Crew(size);
            shares = OmpShare.atLeast(size, shares, cancellation);
        }
        boolean stays = size > 1 && site.mayHaveTasks();
        if (staysForTasks != stays) {
            staysForTasks = stays;
        }
        region.startReductions(size);
        form(size, Staffing.EXACT, true);
        fork(size, region.binding);
    }

    @Override
    protected void work(int seat, ThreadContext context, @Nullable Object job) {
        TeamBody<?> body = (TeamBody<?>) requireNonNull(job);
        Member member = crew.member(seat);
        Throwable failure = null;
        member.enter(OmpStack.of(context));
        try {
            if (size() > 1) {
                recruit(seat, context, body);
                runSharedWork(body, seat);
            } else {
                body.run(shares[seat]);
            }
        } catch (Throwable thrown) {
            failure = thrown;
            fail(thrown);
        }
        Failures.throwIfAny(member.finish(context, failure, staysForTasks));
        if (seat == 0 && size() > 1) {
            // Before the join, where the clock costs nothing but the time spent waiting.
            context.rhythm().constructEnds(System.nanoTime());
        }
    }

    /** A search for class initialisers stops at this name. A team of one may well be within an initialiser. */
    private void runSharedWork(TeamBody<?> body, int seat) throws Throwable {
        body.run(shares[seat]);
    }

    @Override
    protected void failed() {
        crew.cancel();
    }

    /** A region has no iterations, so its shares serve only to number its reductions' slots and to cancel it. */
    private final class Cancelling implements Dealer {
        @Override
        public boolean claim(OmpShare share) {
            return false;
        }

        @Override
        public long trips() {
            return 0;
        }

        @Override
        public void stop() {
            crew.cancel();
        }

        @Override
        public boolean isStopped() {
            return crew.isCancelled();
        }
    }
}
