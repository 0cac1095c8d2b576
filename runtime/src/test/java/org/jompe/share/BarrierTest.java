package org.jompe.share;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jompe.task.Arena;
import org.jompe.task.Runner;
import org.jompe.team.Cancellation;
import org.jompe.team.ThreadContext;
import org.junit.jupiter.api.Test;

class BarrierTest {
    private static final int THREADS = 7;

    private final Arena arena = new Arena(THREADS);
    private final Barrier barrier = new Barrier(arena);

    @Test
    void nobodyPassesBeforeAllHaveArrived() {
        AtomicInteger arrivals = new AtomicInteger();
        onEveryThread(runner -> {
            for (int phase = 1; phase <= 500; phase++) {
                arrivals.incrementAndGet();
                assertThat(barrier.await(runner, null, false)).isNull();
                assertThat(arrivals.get()).isBetween(phase * THREADS, (phase + 1) * THREADS - 1);
            }
        });
    }

    @Test
    void allLearnOfAFailureOnce() {
        Throwable failure = new ArithmeticException();
        onEveryThread(runner -> {
            assertThat(barrier.await(runner, runner.number() == 3 ? failure : null, false))
                    .isSameAs(failure);
            assertThat(barrier.await(runner, null, true)).isNull();
        });
    }

    @Test
    void aThreadThatEndsTheRegionEarlyIsAnError() {
        onEveryThread(runner -> assertThat(barrier.await(runner, null, runner.number() == 0))
                .hasMessageContaining("the same barriers"));
    }

    @Test
    void cancellingReleasesTheWaiters() {
        onEveryThread(runner -> {
            if (runner.number() == THREADS - 1) {
                arena.cancel();
            }
            assertThatThrownBy(() -> barrier.await(runner, null, false)).isInstanceOf(Cancellation.class);
        });
    }

    private void onEveryThread(Consumer<Runner> body) {
        List<CompletableFuture<Void>> threads = IntStream.range(0, THREADS)
                .mapToObj(arena::runner)
                .map(runner -> CompletableFuture.runAsync(
                        () -> {
                            runner.occupy(ThreadContext.current());
                            body.accept(runner);
                        },
                        work -> new Thread(work).start()))
                .toList();
        threads.forEach(CompletableFuture::join);
    }
}
