package org.jompe.lowered;

import static java.util.Objects.requireNonNull;

import org.jompe.share.Crew;
import org.jompe.share.Member;
import org.jompe.team.Failures;
import org.jompe.team.Staffing;
import org.jompe.team.Team;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/**
 * One execution of a {@code parallel}.
 *
 * @param <X> what the compiler lets the body throw
 */
public final class ParallelRegion<X extends Throwable> extends Team {
    private final Reductions reductions = new Reductions();
    private final Dealer cancellation = new Cancelling();
    private Crew crew = new Crew(1);
    private OmpShare[] shares = {};
    private Site<X> site;
    private int requestedThreads;
    private @Nullable TeamBody<X> body;

    private ParallelRegion(ThreadContext owner, Site<X> site) {
        super(owner);
        this.site = site;
    }

    @SuppressWarnings("unchecked") // X exists only for the compiler.
    static <X extends Throwable> ParallelRegion<X> prepare(Site<X> site, int threads) {
        ThreadContext context = ThreadContext.current();
        ParallelRegion<X> region = context.takeIdleTeam(ThreadContext.Use.PARALLEL) instanceof ParallelRegion<?> idle
                ? (ParallelRegion<X>) idle
                : new ParallelRegion<>(context, site);
        region.site = site;
        region.requestedThreads = threads;
        return region;
    }

    /** States that a variable is reduced, and returns the reduction. */
    public <R extends OmpReduction> R reduce(R reduction) {
        reductions.add(reduction, site.place);
        return reduction;
    }

    /** Runs the body on every thread of a new team. Whatever it throws is thrown here, checked or not. */
    public void run(TeamBody<X> body) {
        ThreadContext context = owner();
        context.rhythm().constructStarts(System.nanoTime());
        formTeam();
        this.body = body;
        Throwable failure = run();
        this.body = null;
        context.rhythm().constructEnds(System.nanoTime());
        reductions.clear();
        if (crew.takeDependenceOnSize()) {
            site.dependsOnTeamSize = true;
        }
        if (!site.hasRun && failure == null) {
            site.hasRun = true;
        }
        if (failure == null && crew.finish()) {
            context.keepIdleTeam(ThreadContext.Use.PARALLEL, this);
        }
        Failures.throwIfAny(failure);
    }

    private void formTeam() {
        // An orphaned reduction shows itself only by running, so the first execution has the whole team.
        boolean resizable = site.hasRun && !site.dependsOnTeamSize && !reductions.dependOnOrder();
        int size = owner().teamSizeFor(requestedThreads, resizable);
        if (size > 1) {
            owner().headroom().requireNowAndThen();
            size = site.isSafeToFork(owner()) ? size : 1;
        }
        if (crew.size() != size) {
            crew = new Crew(size);
        }
        shares = OmpShare.atLeast(size, shares, cancellation);
        reductions.startBySeat(size);
        form(size, Staffing.EXACT, true);
        if (size > 1) {
            fork(size);
        }
    }

    @Override
    protected void work(int seat) {
        Member member = crew.enter(seat, ThreadContext.current());
        Throwable failure = null;
        try {
            recruit(seat);
            if (size() > 1) {
                runSharedWork(seat);
            } else {
                requireNonNull(body).run(shares[seat]);
            }
        } catch (Throwable thrown) {
            failure = thrown;
            fail(thrown);
        }
        Failures.throwIfAny(member.finish(failure));
    }

    /** A search for class initialisers stops at this name. A team of one may well be within an initialiser. */
    private void runSharedWork(int seat) throws X {
        requireNonNull(body).run(shares[seat]);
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
