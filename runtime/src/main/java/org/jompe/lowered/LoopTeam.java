package org.jompe.lowered;

import static java.util.Objects.requireNonNull;

import org.jompe.loop.Iterations;
import org.jompe.loop.LoopCost;
import org.jompe.team.Headroom;
import org.jompe.team.IdleTeams;
import org.jompe.team.OutOfLine;
import org.jompe.team.Staffing;
import org.jompe.team.Team;
import org.jompe.team.ThreadContext;
import org.jompe.team.Turnstile;
import org.jspecify.annotations.Nullable;

/**
 * The team that runs one thread's {@code parallel for} loops.
 *
 * <p>A loop that its site expects to be cheap starts on the encountering thread alone. That thread looks at the clock
 * after a first small claim, and forks after all if the loop has become dear. A tiny loop is mostly spared even that.
 */
final class LoopTeam extends Team implements Dealer {
    /** The part of a loop that a lone thread runs before it checks that the loop is still cheap. */
    private static final int PROBE_DIVISOR = 16;

    /** How often a seat with vacant children looks for workers that other teams have released. */
    private static final int CLAIMS_PER_RECRUITING = 4;

    final ParallelLoop<?> loop;

    private final LoopTimer timer;
    private final Iterations iterations = new Iterations();
    private OmpShare[] shares = {new OmpShare(this, 0)};
    private @Nullable TeamBody<?> body;

    /** The loop's, if it is ordered and has been dealt out. */
    private @Nullable Turnstile turnstile;

    private long blockSize;
    private boolean probing;
    private boolean dealt;

    private LoopTeam(ThreadContext owner, Site<?> site) {
        super(owner);
        timer = new LoopTimer(owner);
        loop = new ParallelLoop<>(this, site);
    }

    /** Returns a team of the calling thread's, which is not idle until it has {@linkplain #run run} a loop. */
    static LoopTeam take(Site<?> site) {
        ThreadContext context = ThreadContext.current();
        return context.idleTeams().take(IdleTeams.Use.LOOP) instanceof LoopTeam idle
                ? idle
                : new LoopTeam(context, site);
    }

    /** Runs the loop to its end, and returns what it has thrown. */
    @Nullable
    Throwable run(TeamBody<?> body) {
        Site<?> site = loop.site;
        long trips = loop.trips;
        int size = owner().teamSizeFor(loop.requestedThreads, loop.isResizable());
        if (size == 1 && site.has(Site.NESTS)) {
            size = owner().spareTeamSize();
        }
        boolean alone = (size == 1 ? trips <= Iterations.MAX_CLAIM : loop.mayStayAlone() && site.cost.isTiny(trips))
                && owner().rhythm().letsLoneLoopGoUntimed(site.has(Site.LIGHT));
        Throwable failure =
                alone || (trips == 0 && !loop.everyThread) ? runAlone(body, size) : Slow.runTeam(this, body, size);
        iterations.resume();
        owner().idleTeams().keep(IdleTeams.Use.LOOP, this);
        return failure;
    }

    private @Nullable Throwable runAlone(TeamBody<?> body, int size) {
        OmpShare share = shares[0];
        share.takeAll(loop.trips, loop.startReductions(1));
        // A light body calls nothing that could ask for its team.
        Object outer = loop.site.has(Site.LIGHT) ? null : enterAlone(size);
        try {
            body.run(share);
            return null;
        } catch (Throwable failure) {
            return failure;
        } finally {
            if (outer != null) {
                leave(outer);
            }
        }
    }

    private @Nullable Throwable runTeam(TeamBody<?> body, int size) {
        Site<?> site = loop.site;
        long trips = loop.trips;
        timer.start(site);
        this.body = body;
        dealt = false;
        probing = size > 1 && loop.mayStayAlone();
        formTeam(probing || (size > 1 && site.isSafeToFork(owner())) ? size : 1);
        if (probing ? trips > 1 && !site.cost.isTooCheapToShare(trips, timer.breakEvenNanos()) : size() > 1) {
            deal(site.cost.nanosPerIteration(trips));
        }
        Throwable failure = runSeats(null);
        timer.end(site.cost, isStopped() ? 0 : trips, dealt);
        this.body = null;
        turnstile = null;
        return failure;
    }

    private void formTeam(int size) {
        Staffing staffing = loop.staffing();
        form(size, staffing, staffing == Staffing.EXACT || loop.requestedThreads > 0);
        if (shares.length < size) {
            shares = OmpShare.atLeast(size, shares, this);
        }
        blockSize = loop.startReductions(size);
        iterations.plan(loop.trips, loop.kind, loop.unit(blockSize), size, loop.site.has(Site.LIGHT));
        shares[0].reset(blockSize);
    }

    private void deal(double nanosPerIteration) {
        if (probing && !loop.site.isSafeToFork(owner())) {
            probing = false;
            return;
        }
        Headroom.require();
        if (loop.everyThread) {
            iterations.dealToAll();
        }
        long mostSeats =
                probing ? LoopCost.threadsWorthHaving(nanosPerIteration * loop.trips, timer.breakEvenNanos()) : size();
        fork(loop.everyThread ? size() : iterations.deal(shares[0], nanosPerIteration, mostSeats), loop.binding);
        if (loop.turnstile != null) {
            turnstile = loop.turnstile;
        }
        dealt = true;
    }

    @Override
    protected void work(int seat, ThreadContext context, @Nullable Object job) throws Throwable {
        OmpShare share = shares[seat];
        if (seat > 0) {
            share.reset(blockSize);
        }
        share.queueAt(turnstile, size());
        if (dealt) {
            startSharing(share);
        }
        requireNonNull(body).run(share);
    }

    @Override
    protected boolean leavesThreadsOver() {
        return loop.site.has(Site.NESTS) && loop.trips < size();
    }

    @Override
    protected void failed() {
        stop();
    }

    private void startSharing(OmpShare share) {
        share.hasVacancies = recruit(share.seat(), ThreadContext.current(), null);
        if (share.seat() == 0) {
            timer.sharingStarts();
        }
    }

    @Override
    public boolean claim(OmpShare share) {
        if (!dealt) {
            return claimAlone(share);
        }
        if (share.hasVacancies && !isStopped() && share.claims() % CLAIMS_PER_RECRUITING == 1) {
            share.hasVacancies = recruit(share.seat(), ThreadContext.current(), null);
        }
        if (iterations.claim(share)) {
            return true;
        }
        if (share.seat() == 0) {
            timer.ownRangeEnds(share.iterations());
        }
        return iterations.claimStolen(share);
    }

    private boolean claimAlone(OmpShare share) {
        if (probing && share.claims() == 0) {
            return iterations.claimAlone(share, iterations.units() / PROBE_DIVISOR + 1);
        }
        if (probing && share.claims() == 1 && share.iterations() < loop.trips && !isStopped()) {
            long elapsed = timer.elapsedNanos();
            if (elapsed > timer.breakEvenNanos()) {
                deal((double) elapsed / share.iterations());
                startSharing(share);
                return claim(share);
            }
        }
        return iterations.claimAlone(share, Long.MAX_VALUE);
    }

    @Override
    public long trips() {
        return loop.trips;
    }

    @Override
    public void stop() {
        iterations.stop();
        if (turnstile != null) {
            turnstile.breakDown();
        }
    }

    @Override
    public boolean isStopped() {
        return iterations.isStopped();
    }

    @SuppressWarnings("serial")
    private static final class Slow extends OutOfLine {
        static @Nullable Throwable runTeam(LoopTeam team, TeamBody<?> body, int size) {
            return team.runTeam(body, size);
        }
    }
}
