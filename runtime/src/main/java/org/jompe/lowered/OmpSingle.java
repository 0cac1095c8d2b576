package org.jompe.lowered;

import org.jompe.share.Workshare;
import org.jspecify.annotations.Nullable;

/** One thread's passage through a {@code single}. */
public final class OmpSingle extends Worksharing {
    private final boolean chosen;

    /** Enters the construct. */
    public OmpSingle() {
        Workshare own = new Workshare();
        chosen = member == null || member.enterWorkshare(own) == own;
    }

    /** Returns whether this thread runs the block. */
    public boolean isChosen() {
        return chosen;
    }

    /** Does {@code copyprivate} after the block: returns the chosen thread's value. */
    @SuppressWarnings({"unchecked", "NullAway"}) // It is null only if the chosen thread's T is.
    public <T extends @Nullable Object> T broadcast(T own) {
        return member == null ? own : (T) member.broadcast(chosen, own);
    }
}
