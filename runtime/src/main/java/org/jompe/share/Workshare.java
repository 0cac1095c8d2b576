package org.jompe.share;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * One execution of a worksharing construct. These form a chain that each thread follows at its own pace, so that many
 * {@code nowait} constructs can be under way at once.
 */
public class Workshare {
    final AtomicReference<@Nullable Workshare> next = new AtomicReference<>();

    /** Its place in the chain, published by the link to it. */
    long ordinal;

    /** Creates the state of a construct that needs none but to know which thread came first. */
    public Workshare() {}

    /** Releases threads that wait within the construct, because their team is cancelled. Any thread may call it. */
    protected void abandon() {}
}
