package org.jompe.lowered;

import org.jompe.share.Member;
import org.jompe.team.ThreadContext;
import org.jompe.team.Turnstile;
import org.jspecify.annotations.Nullable;

/** An {@code ordered} block. Translated code holds it as a resource, and calls {@link #fail} from a {@code catch} inside. */
public final class OmpOrdered implements AutoCloseable {
    private final Turnstile.@Nullable Ticket ticket;

    /** Waits until all earlier iterations are past their blocks. */
    public OmpOrdered() {
        ThreadContext context = ThreadContext.current();
        ticket = context.ticket();
        if (ticket != null) {
            ticket.enter();
        } else if (context.teamSize() > 1 && Member.withTeam(context) != null) {
            throw new IllegalStateException("an ordered block was reached outside any loop with an ordered clause");
        }
    }

    /** Says that an exception is leaving the block. */
    public void fail() {
        if (ticket != null) {
            ticket.keepTurn();
        }
    }

    @Override
    public void close() {
        if (ticket != null) {
            ticket.leave();
        }
    }
}
