package org.jompe.team;

/** Unwinds a thread that was waiting in a construct that has been cancelled. It never leaves the construct. */
public final class Cancellation extends Error {
    private static final long serialVersionUID = 1;

    /** Creates the signal, without the cost of a stack trace. */
    public Cancellation() {
        super(
                "the parallel construct was cancelled; let this pass, so that the thread can leave it",
                null,
                false,
                false);
    }
}
