package org.jompe.lowered;

import java.util.Arrays;
import org.jompe.loop.Cursor;
import org.jompe.team.Padded;
import org.jompe.team.ThreadContext;
import org.jompe.team.Turnstile;
import org.jspecify.annotations.Nullable;

/** One thread's share of a construct. For a loop, that is a series of runs of consecutive iterations. */
@SuppressWarnings("exports") // Translated code calls what it inherits through this class.
public final class OmpShare extends Cursor {
    private final Dealer dealer;
    private Turnstile.@Nullable Ticket ticket;

    boolean hasVacancies;

    @SuppressWarnings(Padded.TAIL)
    private @Nullable Object t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, ta, tb, tc, td, te, tf;

    OmpShare(Dealer dealer, int seat) {
        super(seat);
        this.dealer = dealer;
    }

    /** Returns an array of shares with at least a length, which keeps those made so far. */
    static OmpShare[] atLeast(int length, OmpShare[] shares, Dealer dealer) {
        if (shares.length >= length) {
            return shares;
        }
        OmpShare[] grown = Arrays.copyOf(shares, length);
        for (int seat = shares.length; seat < length; seat++) {
            grown[seat] = new OmpShare(dealer, seat);
        }
        return grown;
    }

    /** Returns the value of an {@code int} loop variable in the run's first iteration. */
    public int first(int start, long step) {
        return (int) (start + from() * step);
    }

    /** Returns the value of a {@code long} loop variable in the run's first iteration. */
    public long first(long start, long step) {
        return start + from() * step;
    }

    /** Returns the run's length, which fits an {@code int} if the loop's variable is one. */
    public long count() {
        return to() - from();
    }

    /** Returns whether the run ends with the loop's last iteration. */
    public boolean isLast() {
        return to() == dealer.trips();
    }

    /** Does {@code cancel}, and returns whether the thread is to leave the construct. */
    public boolean cancel(boolean condition) {
        if (condition) {
            dealer.stop();
        }
        return dealer.isStopped();
    }

    @Override
    protected boolean claim() {
        if (ticket == null) {
            return dealer.claim(this);
        }
        ticket.pass();
        boolean claimed = dealer.claim(this);
        if (claimed) {
            ticket.hold(to(), claimEnd());
        }
        return claimed;
    }

    @Override
    protected boolean attendsToEachClaim() {
        return ticket != null || hasVacancies;
    }

    /** Has the calling thread's {@code ordered} blocks wait at a turnstile, or at none. */
    void queueAt(@Nullable Turnstile turnstile, int teamSize) {
        if (turnstile != null || ticket != null) {
            ThreadContext context = ThreadContext.current();
            ticket = turnstile == null ? null : turnstile.new Ticket(context, teamSize);
            context.setTicket(ticket);
        }
    }
}
