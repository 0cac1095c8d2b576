package org.jompe.team;

import java.util.Iterator;
import java.util.function.Function;
import java.util.stream.Stream;

/** Looks for a static initialiser on the calling thread's stack. A class, as lambdas slow start-up. */
final class InitialiserFinder implements Function<Stream<StackWalker.StackFrame>, Boolean> {
    /** Work that other threads may run too is entered through a method of this name. What lies beneath it was checked. */
    private static final String CHECKED_FRAME = "runSharedWork";

    private InitialiserFinder() {}

    static boolean findsOne() {
        return StackWalker.getInstance().walk(new InitialiserFinder());
    }

    @Override
    public Boolean apply(Stream<StackWalker.StackFrame> stack) {
        for (Iterator<StackWalker.StackFrame> frames = stack.iterator(); frames.hasNext(); ) {
            StackWalker.StackFrame frame = frames.next();
            String method = frame.getMethodName();
            if (method.equals("<clinit>")) {
                return true;
            }
            if (method.equals(CHECKED_FRAME) && frame.getClassName().startsWith("org.jompe.")) {
                return false;
            }
        }
        return false;
    }
}
