package org.jompe.team;

import java.util.function.Consumer;

/** Looks for a static initialiser on the calling thread's stack. A class, as lambdas and streams slow start-up. */
final class InitialiserFinder implements Consumer<StackWalker.StackFrame> {
    private boolean found;

    private InitialiserFinder() {}

    static boolean findsOne() {
        InitialiserFinder finder = new InitialiserFinder();
        StackWalker.getInstance().forEach(finder);
        return finder.found;
    }

    @Override
    public void accept(StackWalker.StackFrame frame) {
        found |= frame.getMethodName().equals("<clinit>");
    }
}
