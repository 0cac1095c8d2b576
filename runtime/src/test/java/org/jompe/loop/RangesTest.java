package org.jompe.loop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RangesTest {
    @Test
    void aThiefTakesTheBackHalf() {
        Ranges ranges = new Ranges(3);
        ranges.setRelease(0, Ranges.range(10, 20));

        assertThat(ranges.steal(1, 3, 1)).isTrue();

        assertThat(ranges.takeFront(1, 1, 1, 100)).isEqualTo(Ranges.range(15, 20));
        assertThat(ranges.takeFront(0, 2, 1, 100)).isEqualTo(Ranges.range(10, 13));
        assertThat(ranges.takeFront(0, 2, 5, 100)).isEqualTo(Ranges.range(13, 15));
        assertThat(ranges.steal(2, 3, 1)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7, 64})
    void everyUnitIsClaimedOnce(int seats) throws InterruptedException {
        int units = 500_000;
        Ranges ranges = new Ranges(seats);
        ranges.setRelease(0, Ranges.range(0, units));
        AtomicIntegerArray claims = new AtomicIntegerArray(units);
        List<Thread> threads = new ArrayList<>();
        IntStream.range(0, seats).forEach(seat -> threads.add(new Thread(() -> drain(ranges, seat, seats, claims))));

        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }

        assertThat(IntStream.range(0, units).filter(unit -> claims.get(unit) != 1))
                .isEmpty();
    }

    private static void drain(Ranges ranges, int seat, int seats, AtomicIntegerArray claims) {
        do {
            for (long range = ranges.takeFront(seat, 2, 1, 3);
                    range != Ranges.EMPTY;
                    range = ranges.takeFront(seat, 2, 1, 3)) {
                IntStream.range(Ranges.first(range), Ranges.end(range)).forEach(claims::incrementAndGet);
            }
        } while (ranges.steal(seat, seats, 1));
    }
}
