package org.jompe.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class TunedRegionTest {
    private final List<RegionStatistics> heard = new ArrayList<>();
    private final Jompe jompe = Jompe.builder().listener(heard::add).open();
    private final Param<Integer> scaling = Param.range("scaling", 1, 8, 1);

    @AfterEach
    void close() {
        jompe.close();
    }

    @Test
    void withoutAnObjectiveEveryParamHasItsBestValue() {
        Param<Double> tolerance = Param.range("tolerance", 0.5, 0.1, -0.2).withDegradation(2, 0, 1);
        Param<DayOfWeek> day = Param.of("day", DayOfWeek.class);
        Param<Boolean> rough = Param.flag("rough");
        TunedRegion region = jompe.region("best")
                .param(scaling)
                .param(tolerance)
                .param(day)
                .param(rough)
                .build();

        List<Object> values = region.call(
                choice -> List.of(choice.get(scaling), choice.get(tolerance), choice.get(day), choice.get(rough)));

        assertThat(values).containsExactly(1, 0.1, DayOfWeek.MONDAY, false);
        assertThat(jompe.statistics()).singleElement().satisfies(statistics -> {
            assertThat(statistics.params())
                    .isEqualTo(Map.of("scaling", 1L, "tolerance", 0.1, "day", "MONDAY", "rough", false));
            assertThat(statistics.place()).isEqualTo("best");
            assertThat(statistics.executions()).isOne();
            assertThat(statistics.energySource()).containsAnyOf("estimated", "measured");
        });
    }

    @Test
    @Timeout(60)
    void itSettlesTellsTheListenerAndFollowsAChangedBound() {
        TunedRegion region = jompe.region("frame")
                .minimise("T")
                .bound(Limit.DEGRADATION, 1)
                .param(scaling)
                .build();
        while (heard.stream().noneMatch(news -> news.degradation() == 1)) {
            region.run(choice -> {
                assertThat(choice.get(scaling)).isBetween(1, 2);
                LockSupport.parkNanos(choice.get(scaling) == 1 ? 2_000_000 : 200_000);
            });
        }
        assertThat(heard).allMatch(RegionStatistics::settled);

        region.setBound(Limit.DEGRADATION, 0);

        int next = region.call(choice -> choice.get(scaling));
        assertThat(next).isOne();
        assertThat(region.statistics().orElseThrow().misses()).isEqualTo(Map.of(Limit.DEGRADATION, 0L));
    }

    @Test
    void failuresAndMissedDeadlinesAreCounted() {
        TunedRegion region = jompe.region("late").bound(Limit.SECONDS, 1e-9).build();
        IOException failure = new IOException();

        region.run(choice -> LockSupport.parkNanos(1000));
        assertThatThrownBy(() -> region.run(choice -> {
                    throw failure;
                }))
                .isSameAs(failure);

        RegionStatistics statistics = region.statistics().orElseThrow();
        assertThat(statistics.failures()).isOne();
        assertThat(statistics.misses()).isEqualTo(Map.of(Limit.SECONDS, 1L));
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> jompe.region("a").minimise("speed").build()).hasMessageStartingWith("a: ");
        assertThatThrownBy(() -> jompe.region("a").minimise("E : T < 1")).hasMessageContaining("bound(...)");
        assertThatThrownBy(() -> jompe.region("a").bound(Limit.WATTS, Double.NaN))
                .hasMessageContaining("WATTS");
        assertThatThrownBy(() -> jompe.region("a").param(scaling).param(scaling))
                .hasMessageContaining("scaling");
        TunedRegion region = jompe.region("a").build();
        assertThatThrownBy(() -> region.setBound(Limit.JOULES, 1)).hasMessageContaining("no bound on JOULES");
        assertThatThrownBy(() -> region.run(choice -> choice.get(scaling))).hasMessageContaining("not one of");
        TunedRegion empty = jompe.region("b").param(Param.range("x", 2, 1, 1)).build();
        assertThatThrownBy(() -> empty.run(choice -> {})).hasMessageContaining("param x: range(2, 1, 1) is empty");
    }
}
