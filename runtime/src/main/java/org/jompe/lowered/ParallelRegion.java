package org.jompe.lowered;

import org.jompe.platform.host.Binding;
import org.jspecify.annotations.Nullable;

/**
 * The clauses of one execution of a {@code parallel}: translated code states them, and then has a {@link ParallelTeam} run it.
 *
 * @param <X> what the compiler lets the body throw
 */
public final class ParallelRegion<X extends Throwable> {
    Site<?> site;
    int requestedThreads;

    @Nullable
    Binding binding;

    private final ParallelTeam team;

    /** Null until a region has had some, since their classes add to start-up. */
    private @Nullable Reductions reductions;

    ParallelRegion(ParallelTeam team, Site<?> site) {
        this.team = team;
        this.site = site;
    }

    @SuppressWarnings("unchecked") // X exists only for the compiler.
    static <X extends Throwable> ParallelRegion<X> prepare(Site<X> site, int threads) {
        ParallelRegion<X> region = (ParallelRegion<X>) ParallelTeam.take(site).region;
        if (region.site != site || region.requestedThreads != threads || region.binding != null) {
            region.site = site;
            region.requestedThreads = threads;
            region.binding = null;
        }
        return region;
    }

    /** States a {@code proc_bind} clause. */
    public ParallelRegion<X> bound(OmpBinding clause) {
        binding = clause.policy;
        return this;
    }

    /** Returns where to state the reductions. */
    public OmpReductions reductions() {
        if (reductions == null) {
            reductions = new Reductions();
        }
        return reductions.at(site.place);
    }

    /** Runs the body on every thread of a new team. Whatever it throws is thrown here, checked or not. */
    public void run(TeamBody<X> body) {
        Throwable failure = team.run(body);
        if (reductions != null) {
            reductions.clear();
        }
        if (failure != null) {
            team.throwToOwner(failure);
        }
    }

    /** Returns whether the results are known to be the same for every size of team. */
    boolean isResizable() {
        return site.isResizable() && (reductions == null || !reductions.dependOnOrder());
    }

    void startReductions(int seats) {
        if (reductions != null) {
            reductions.startRegion(seats);
        }
    }
}
