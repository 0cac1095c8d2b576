package org.jompe.team;

import java.util.Iterator;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds out whether one thread is initialising a class. A worker that touched the class would then wait for this thread,
 * which waits for the worker. Only that thread may call its methods.
 */
public final class InitialiserWatch implements Function<Stream<StackWalker.StackFrame>, InitialiserWatch.Finding> {
    /** Work that other threads may run too is entered through a method of this name. What lies beneath it was checked. */
    private static final String CHECKED_FRAME = "runSharedWork";

    /** How many initialisers had started at the last walk, if it found none on the whole stack. */
    private long begunAtCleanWalk = Initialisations.UNKNOWN;

    private long quickestWalkNanos = Long.MAX_VALUE;

    enum Finding {
        NONE,
        /** There may be one beneath the shared work that this thread is running, which is known to be safe from it. */
        NONE_THAT_MATTERS,
        INITIALISER
    }

    InitialiserWatch() {}

    /** Returns whether it is. That takes a walk of the stack, unless no initialiser has started since one found none. */
    public boolean isInitialisingClass() {
        long begun = Initialisations.count();
        return (begun == Initialisations.UNKNOWN || begun != begunAtCleanWalk) && walk(begun);
    }

    /** Returns whether asking takes nanoseconds, as it does once the JVM's initialisers are counted. */
    public boolean isQuick() {
        return Initialisations.count() != Initialisations.UNKNOWN;
    }

    /** Returns what asking costs each time, in a JVM that will never count its initialisers, and otherwise 0. */
    public long lastingCostNanos() {
        return Initialisations.cannotBeCounted() && quickestWalkNanos != Long.MAX_VALUE ? quickestWalkNanos : 0;
    }

    private boolean walk(long begun) {
        long start = System.nanoTime();
        Finding finding =
                StackWalker.getInstance(StackWalker.Option.SHOW_HIDDEN_FRAMES).walk(this);
        long nanos = System.nanoTime() - start;
        begunAtCleanWalk = finding == Finding.NONE ? begun : Initialisations.UNKNOWN;
        if (finding != Finding.INITIALISER) {
            quickestWalkNanos = Math.min(quickestWalkNanos, nanos);
            Initialisations.missed(nanos);
        }
        return finding == Finding.INITIALISER;
    }

    /** Looks through the stack. As a lambda, it would slow start-up. */
    @Override
    public Finding apply(Stream<StackWalker.StackFrame> stack) {
        boolean checked = false;
        for (Iterator<StackWalker.StackFrame> frames = stack.iterator(); frames.hasNext(); ) {
            StackWalker.StackFrame frame = frames.next();
            String method = frame.getMethodName();
            if (method.equals("<clinit>")) {
                return checked ? Finding.NONE_THAT_MATTERS : Finding.INITIALISER;
            }
            checked |= method.equals(CHECKED_FRAME) && frame.getClassName().startsWith("org.jompe.");
            if (checked && !isQuick()) {
                return Finding.NONE_THAT_MATTERS; // The rest could only spare later walks.
            }
        }
        return Finding.NONE;
    }
}
