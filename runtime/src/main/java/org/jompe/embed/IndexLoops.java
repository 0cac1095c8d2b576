package org.jompe.embed;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.function.IntConsumer;

/**
 * The loop over indexes for one class of body. The JIT compiler inlines a call, and vectorises the loop around it, only if
 * that call has met one or two classes. So a body that is called often gets a copy of {@link IndexLoop} to itself.
 *
 * <p>Threads share it without synchronisation: a lost count only puts the copy off, and a second copy does no harm.
 */
final class IndexLoops {
    /** So many calls that are not inlined take about as long as making a copy. */
    private static final long CALLS_WORTH_A_COPY = 100_000;

    private static final Loop SHARED = new IndexLoop();

    private static final ByClass<IndexLoops> BY_CLASS = new ByClass<>() {
        @Override
        IndexLoops create(Class<?> body) {
            return new IndexLoops();
        }
    };

    private Loop loop = SHARED;
    private long calls;

    interface Loop {
        void run(IntConsumer body, int from, int to);
    }

    private IndexLoops() {}

    /** Returns the loop for a body that is about to be called so many times. */
    static Loop of(IntConsumer body, long calls) {
        return BY_CLASS.valueOf(body.getClass()).after(calls);
    }

    private Loop after(long moreCalls) {
        if (loop == SHARED) {
            calls += moreCalls;
            if (calls >= CALLS_WORTH_A_COPY) {
                loop = copy();
            }
        }
        return loop;
    }

    /** Where the class loader serves no class files, or classes cannot be defined, the loop only stays slower. */
    private static Loop copy() {
        try (InputStream code = IndexLoop.class.getResourceAsStream("IndexLoop.class")) {
            if (code == null) {
                return new IndexLoop();
            }
            Class<?> copy = MethodHandles.lookup()
                    .defineHiddenClass(code.readAllBytes(), true)
                    .lookupClass();
            return (Loop) copy.getDeclaredConstructor().newInstance();
        } catch (IOException | ReflectiveOperationException | SecurityException refused) {
            return new IndexLoop();
        }
    }
}
