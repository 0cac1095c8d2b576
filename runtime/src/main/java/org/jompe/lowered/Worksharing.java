package org.jompe.lowered;

import org.jompe.share.Member;
import org.jompe.team.ThreadContext;
import org.jspecify.annotations.Nullable;

/**
 * One thread's passage through a worksharing construct. Without a team to share with, it does all the work.
 *
 * <p>The barrier at the end carries a failure to every thread of the team, and each throws it. So they stay in step
 * whether the region catches it or not.
 */
public abstract class Worksharing {
    final ThreadContext context = ThreadContext.current();
    final @Nullable Member member;

    /** Only between a construct and a {@code parallel} that is not around its text can a class initialiser lie. */
    Worksharing(boolean orphaned) {
        member = orphaned ? Member.forWorksharing(context) : Member.withTeam(context);
    }

    /** Leaves the construct, and waits for the team unless there is a {@code nowait}. */
    public final void end(boolean wait) {
        leave();
        if (wait) {
            Member.barrier(member, context, null);
        }
    }

    /** Leaves the construct because of an exception. It throws the team's first failure, or returns to let this pass. */
    public void fail(Throwable failure, boolean wait) {
        leave();
        if (wait) {
            Member.barrier(member, context, failure);
        }
    }

    void leave() {
        if (member != null) {
            member.leaveConstruct();
        }
    }
}
