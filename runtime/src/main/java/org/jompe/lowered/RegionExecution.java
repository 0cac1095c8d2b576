package org.jompe.lowered;

import java.util.Arrays;
import java.util.Objects;
import org.jompe.platform.cpu.CoreType;
import org.jompe.report.ExitReport;
import org.jompe.share.Member;
import org.jompe.team.ThreadContext;
import org.jompe.tuning.Execution;
import org.jompe.tuning.Region;
import org.jompe.tuning.Request;
import org.jompe.tuning.Values;
import org.jspecify.annotations.Nullable;

/**
 * One execution of a region, from {@link RegionSite#prepare} to {@link #close}.
 *
 * <pre>{@code
 * try (var region$ = site.prepare().bound(1.0 / fps).bound(3).range(1, 8, 1).enter()) {
 *     try {
 *         scaling = region$.value(0, scaling);
 *         ...
 *     } catch (Throwable t$) {
 *         region$.fail();
 *         throw t$;
 *     }
 * }
 * }</pre>
 *
 * <p>Each thread reuses one object for each depth of nesting, so no user code may run between {@code prepare} and
 * {@code enter}.
 */
public final class RegionExecution extends RegionParams implements AutoCloseable {
    // For embedded regions, which have no site.
    static {
        ExitReport.install();
    }

    private final Nesting nesting;
    private final Execution execution;
    private final Request request;
    private final int depth;
    private @Nullable Region region;

    /** The primary thread's values, if this only follows that thread's execution. */
    private @Nullable Values followed;

    private RegionExecution(Nesting nesting, int depth, @Nullable Execution outer) {
        this.depth = depth;
        this.nesting = nesting;
        this.execution = new Execution(outer);
        this.request = execution.request();
    }

    /** Starts to describe an execution of a region. */
    @SuppressWarnings("exports") // For the embedding API, which is in this module.
    public static RegionExecution prepare(Region region) {
        ThreadContext context = ThreadContext.current();
        if (context.regions() == null) {
            context.setRegions(new Nesting());
        }
        RegionExecution next = ((Nesting) Objects.requireNonNull(context.regions())).next();
        if (next.region != region) {
            next.region = region;
        }
        next.request.clear();
        return next;
    }

    /** Gives the bound of the next constraint. */
    public RegionExecution bound(double value) {
        request.bound(value);
        return this;
    }

    /** Gives the values of the next param. */
    public RegionExecution range(long lo, long hi, long step) {
        request.range(lo, hi, step);
        return this;
    }

    /** Gives the values of the next param. */
    public RegionExecution range(double lo, double hi, double step) {
        request.range(lo, hi, step);
        return this;
    }

    /** Says that the next param is one of the first {@code count} elements of an array. */
    public RegionExecution choices(int count) {
        request.choices(count);
        return this;
    }

    /** Gives the quality range of the param just given. */
    public RegionExecution quality(long first, long last, long step) {
        request.quality(first, last, step);
        return this;
    }

    /** Fixes the frequency. */
    public RegionExecution frequency(double mhz) {
        request.frequency(mhz);
        return this;
    }

    /** Keeps the execution and its teams on performance cores. */
    public RegionExecution performanceCores() {
        request.cores(CoreType.PERFORMANCE);
        return this;
    }

    /** Keeps the execution and its teams on efficiency cores. */
    public RegionExecution efficiencyCores() {
        request.cores(CoreType.EFFICIENCY);
        return this;
    }

    /**
     * Chooses a configuration and turns the knobs.
     *
     * @throws IllegalArgumentException if a range is bad or no value meets the Q bound; nothing has then been entered
     */
    public RegionExecution enter() {
        execution.enter(Objects.requireNonNull(region));
        nesting.depth = depth + 1;
        return this;
    }

    /** Enters for a worksharing construct: the primary thread decides, measures and learns, and the others follow it. */
    public RegionExecution enterWithTeam() {
        Member member = Member.forWorksharing(ThreadContext.current());
        if (member == null) {
            return enter();
        }
        if (member.number() > 0) {
            RegionExecution follower = new RegionExecution(nesting, depth, null);
            follower.followed = (Values) member.broadcast(false, null);
            return follower;
        }
        enter();
        try {
            member.broadcast(true, execution.values());
            return this;
        } catch (Throwable cancelled) {
            fail();
            close();
            throw cancelled;
        }
    }

    @SuppressWarnings("exports") // For the embedding API, which is in this module.
    @Override
    public Values values() {
        return followed != null ? followed : execution.values();
    }

    /** Says that an exception is ending this execution, so that it teaches nothing. */
    public void fail() {
        execution.fail();
    }

    /** Puts every knob back, and learns from the execution. */
    @Override
    public void close() {
        if (followed == null) {
            nesting.depth = depth;
            execution.exit();
        }
    }

    /** Where one thread stands among its nested executions. */
    private static final class Nesting {
        private RegionExecution[] byDepth = {new RegionExecution(this, 0, null)};
        private int created = 1;
        int depth;

        RegionExecution next() {
            if (depth == created) {
                byDepth = created < byDepth.length ? byDepth : Arrays.copyOf(byDepth, 2 * created);
                byDepth[created] = new RegionExecution(this, created, byDepth[created - 1].execution);
                created++;
            }
            return byDepth[depth];
        }
    }
}
