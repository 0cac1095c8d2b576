package org.jompe.lowered;

/**
 * What each thread of a team, or each task of a {@code taskloop}, runs.
 *
 * @param <X> what the compiler lets it throw
 */
@FunctionalInterface
public interface TeamBody<X extends Throwable> {
    /** Runs one part of the construct. For a loop, it takes runs of iterations from its share until there are none. */
    void run(OmpShare share) throws X;
}
