package org.jompe.embed;

import java.util.function.IntConsumer;

/** Calls a body for each index of a range. {@link IndexLoops} copies this class, so it must name no nested class or lambda. */
final class IndexLoop implements IndexLoops.Loop {
    @Override
    public void run(IntConsumer body, int from, int to) {
        for (int index = from; index < to; index++) {
            body.accept(index);
        }
    }
}
