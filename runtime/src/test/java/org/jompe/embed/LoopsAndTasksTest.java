package org.jompe.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jompe.Omp;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoopsAndTasksTest {
    private static final double[] NOISE = new Random(1).doubles(10_007).toArray();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7, 64})
    void loopsCoverTheirRangeOnce(int threads) {
        try (Jompe jompe = Jompe.builder().threads(threads).open()) {
            AtomicIntegerArray visits = new AtomicIntegerArray(1000);
            jompe.forEach(-500, 500, index -> visits.incrementAndGet(index + 500));
            jompe.forEach(5, 2, visits::incrementAndGet);

            assertThat(IntStream.range(0, 1000).map(visits::get)).containsOnly(1);
            assertThat(jompe.count(Integer.MIN_VALUE, Integer.MAX_VALUE, (from, to) -> (long) to - from))
                    .isEqualTo((1L << 32) - 1);
            assertThat(jompe.count(0, 1, (from, to) -> Omp.getNumThreads())).isEqualTo(threads);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 7, 64})
    void reductionsAreTheSameForEveryTeam(int threads) {
        try (Jompe alone = Jompe.builder().threads(1).open();
                Jompe team = Jompe.builder().threads(threads).open()) {
            assertThat(team.sum(0, NOISE.length, LoopsAndTasksTest::noise))
                    .isEqualTo(alone.sum(0, NOISE.length, LoopsAndTasksTest::noise));
            assertThat(team.reduce(0, 300, ">", LoopsAndTasksTest::digits, String::concat))
                    .isEqualTo(">" + digits(0, 300));
        }
    }

    @Test
    void eachBodyOfALongLoopGetsALoopOfItsOwn() {
        IntConsumer one = index -> {};
        IntConsumer other = index -> {};
        assertThat(IndexLoops.of(one, 10)).isSameAs(IndexLoops.of(other, 10));
        assertThat(IndexLoops.of(one, 1_000_000).getClass())
                .isNotEqualTo(IndexLoops.of(other, 1_000_000).getClass());

        int[] visits = new int[200_000];
        try (Jompe jompe = Jompe.open()) {
            jompe.forEach(0, visits.length, index -> visits[index]++);
        }
        assertThat(IntStream.of(visits).allMatch(count -> count == 1)).isTrue();
    }

    @Test
    void aMillionIterationsMakeFewObjectsToCombine() {
        try (Jompe jompe = Jompe.open()) {
            assertThat(jompe.reduce(0, 1_000_000, 0, (from, to) -> 1, Integer::sum))
                    .isEqualTo(64);
        }
    }

    @Test
    void whatIsNestedInALoopGetsItsIdleThreads() {
        try (Jompe jompe = Jompe.builder().threads(2).open()) {
            Phaser both = new Phaser(2);
            jompe.forEach(0, 1, outer -> jompe.forEach(0, 2, inner -> meet(both)));
            jompe.forEach(0, 1, outer -> {
                try (Tasks tasks = jompe.tasks()) {
                    tasks.run(() -> meet(both));
                    meet(both);
                }
            });

            assertThat(both.getPhase()).isEqualTo(2);
        }
    }

    @Test
    void deepRecursionStaysOnItsStackSoThatARunawayOneEnds() {
        try (Jompe jompe = Jompe.builder().threads(3).open()) {
            assertThat(teamSizeAtDepth(jompe, 16)).isEqualTo(3);
            assertThat(teamSizeAtDepth(jompe, 17)).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void runawayRecursionThroughTasksAndLoopsEnds(int threads) {
        try (Jompe jompe = Jompe.builder().threads(threads).open()) {
            assertThatThrownBy(() -> runAway(jompe)).isInstanceOf(StackOverflowError.class);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 64})
    void nestedSumsAreTheSameForEveryTeam(int threads) {
        try (Jompe alone = Jompe.builder().threads(1).open();
                Jompe team = Jompe.builder().threads(threads).open()) {
            assertThat(nestedSum(team, 3)).isEqualTo(nestedSum(alone, 3));
        }
    }

    @Test
    void taskwaitInUntranslatedCodeWaitsForItsCallersTasks() {
        try (Jompe jompe = Jompe.builder().threads(2).open();
                Tasks tasks = jompe.tasks()) {
            Supplier<String> task = tasks.fork(() -> {
                LockSupport.parkNanos(2_000_000);
                return "ran";
            });
            Omp.taskwait();

            assertThat(task.get()).isEqualTo("ran");
        }
    }

    @Test
    void aCheckedExceptionComesOutAsItself() {
        IOException failure = new IOException();
        try (Jompe jompe = Jompe.open()) {
            assertThatThrownBy(() -> jompe.forRanges(0, 1000, (from, to) -> {
                        throw failure;
                    }))
                    .isSameAs(failure);
            assertThat(jompe.count(0, 10, (from, to) -> to - from)).isEqualTo(10);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7, 64})
    void tasksRecurse(int threads) {
        try (Jompe jompe = Jompe.builder().threads(threads).open()) {
            assertThat(fib(jompe, 20)).isEqualTo(6765);
            assertThat(jompe.count(0, 8, (from, to) -> (to - from) * fib(jompe, 10)))
                    .isEqualTo(8 * 55);
        }
    }

    @Test
    void aTasksExceptionSurfacesAtItsJoin() {
        RuntimeException failure = new RuntimeException();
        try (Jompe jompe = Jompe.open();
                Tasks tasks = jompe.tasks()) {
            Supplier<String> failed = tasks.fork(() -> {
                throw failure;
            });
            Supplier<String> other = tasks.fork(() -> "ran");

            assertThatThrownBy(tasks::join).isSameAs(failure);
            assertThat(other.get()).isEqualTo("ran");
            assertThatThrownBy(failed::get).hasMessageContaining("no result");
        }
    }

    @Test
    void aScopeRefusesOtherThreadsAndItsOwnTasks() {
        try (Jompe jompe = Jompe.open();
                Tasks tasks = jompe.tasks()) {
            assertThatThrownBy(() -> CompletableFuture.runAsync(tasks::join, task -> new Thread(task).start())
                            .join())
                    .hasMessageContaining("only the thread that opened");
            tasks.run(() -> tasks.run(() -> {}));
            assertThatThrownBy(tasks::join).isInstanceOf(IllegalStateException.class);
        }
    }

    @Test
    void runtimesNestInEachOther() {
        try (Jompe three = Jompe.builder().threads(3).open();
                Jompe five = Jompe.builder().threads(5).open()) {
            long sizes = three.count(
                    0,
                    1,
                    (a, b) -> five.count(0, 1, (c, d) -> Omp.getNumThreads() + three.count(0, 4, (e, f) -> f - e)));

            assertThat(sizes).isEqualTo(5 + 4);
            assertThat(Omp.getLevel()).isZero();
        }
    }

    private static void meet(Phaser both) {
        assertThatCode(() -> both.awaitAdvanceInterruptibly(both.arrive(), 30, TimeUnit.SECONDS))
                .doesNotThrowAnyException();
    }

    private static void runAway(Jompe jompe) {
        try (Tasks tasks = jompe.tasks()) {
            tasks.run(() -> jompe.forEach(0, 2, index -> runAway(jompe)));
            tasks.run(() -> jompe.forEach(0, 2, index -> runAway(jompe)));
        }
    }

    private static long teamSizeAtDepth(Jompe jompe, int depth) {
        return depth == 0 ? Omp.getNumThreads() : jompe.count(0, 1, (from, to) -> teamSizeAtDepth(jompe, depth - 1));
    }

    private static double nestedSum(Jompe jompe, int depth) {
        return depth == 0
                ? jompe.sum(0, NOISE.length, LoopsAndTasksTest::noise)
                : jompe.sum(0, 4, (from, to) -> NOISE[from] * nestedSum(jompe, depth - 1));
    }

    private static long fib(Jompe jompe, int n) {
        if (n < 2) {
            return n;
        }
        try (Tasks tasks = jompe.tasks()) {
            Supplier<Long> a = tasks.fork(() -> fib(jompe, n - 1));
            long b = fib(jompe, n - 2);
            tasks.join();
            return a.get() + b;
        }
    }

    private static double noise(int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += NOISE[i];
        }
        return sum;
    }

    private static String digits(int from, int to) {
        return IntStream.range(from, to).mapToObj(Integer::toString).collect(Collectors.joining());
    }
}
