package org.jompe.lowered;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.jompe.lowered.Regions.run;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.time.DayOfWeek;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.jompe.platform.KnobPolicy;
import org.jompe.tuning.RegionSummary.ParamValue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RegionParamTest {
    private final FakeMachine machine = new FakeMachine();

    @Test
    void qualityIsThePositionUnlessARangeGivesIt() {
        assertThat(valuesTried("T : Q < q", it -> it.bound(3).range(1, 8, 1), it -> it.value(0, 0)))
                .containsExactly(1, 2, 3);
        assertThat(valuesTried("T : Q <= q", it -> it.bound(2.5).range(8, 1, -2), it -> it.value(0, 0)))
                .containsExactly(4, 6, 8);
        assertThat(valuesTried("T : Q < q", it -> it.bound(2).range(24, 74, 10).quality(5, 0, 1), it -> it.value(0, 0)))
                .containsExactly(64, 74);
        assertThat(valuesTried("T : Q < q", it -> it.bound(1).range(1, 3, 1).quality(0, 0, 0), it -> it.value(0, 0)))
                .containsExactly(1, 2, 3);
    }

    @Test
    void rangesReachTheirEndsExactly() {
        assertThat(valuesTried("T", it -> it.range(0.1, 0.4, 0.1), it -> it.value(0, 0.0)))
                .containsExactly(0.1, 0.2, 0.3, 0.4);
        assertThat(valuesTried("T", it -> it.range(0.1f, 0.7f, 0.3f), it -> it.value(0, 0f)))
                .containsExactly(0.1f, 0.4f, 0.7f);
        assertThat(valuesTried("T", it -> it.range(0, 1, 1.0 / 3), it -> it.value(0, 0.0)))
                .hasSize(4);
        assertThat(valuesTried(
                        "T", it -> it.range(Long.MIN_VALUE, Long.MAX_VALUE, Long.MAX_VALUE), it -> it.value(0, 0L)))
                .containsExactly(Long.MIN_VALUE, -1L, Long.MAX_VALUE - 1);
        assertThat(valuesTried("T", it -> it.range('a', 'c', 1), it -> it.value(0, ' ')))
                .containsExactly('a', 'b', 'c');
    }

    @Test
    void anEnumOffersOnlyItsFirstElements() {
        String[] names = {"a", "b", "c"};

        assertThat(valuesTried("T", it -> it.choices(2), it -> it.choice(0, names)))
                .containsExactly("a", "b");
    }

    @Test
    void withoutAnObjectiveOrWithoutKnobsAParamHasItsBestQuality() {
        assertThat(valuesTried("", it -> it.range(24, 74, 10).quality(5, 0, 1), it -> it.value(0, 0)))
                .containsExactly(74);

        FakeMachine measuring = new FakeMachine();
        measuring.policy = KnobPolicy.NONE;
        RegionSite site = measuring.site("T", "v");
        for (int i = 0; i < 300; i++) {
            run(site.prepare().range(1, 8, 1), region -> {
                assertThat(region.value(0, 0)).isEqualTo(1);
                measuring.work(0.01, 10);
            });
        }
        assertThat(measuring.summary(0).executions()).isEqualTo(300);
    }

    @Test
    void theReportShowsTheChosenElementsByValue() {
        RegionSite site = machine.site("T", "day", "fast", "size");
        for (int i = 0; i < 600; i++) {
            run(site.prepare().choices(2).choices(2).choices(2), region -> {
                double day = region.choice(0, DayOfWeek.values()) == DayOfWeek.TUESDAY ? 1 : 2;
                double fast = region.choice(1, new boolean[] {false, true}) ? 1 : 2;
                machine.work(1e-4 * day * fast * region.choice(2, new int[] {32, 64}), 10);
            });
        }

        assertThat(machine.summary(0).choice().setting().params())
                .containsExactly(
                        new ParamValue("day", "TUESDAY"), new ParamValue("fast", true), new ParamValue("size", 32));
    }

    @Test
    void aChangingQBoundThatRulesNothingOutDoesNotRestartTheSearch() {
        RegionSite site = machine.site("T : Q < q", "v");
        for (int i = 0; i < 600; i++) {
            run(site.prepare().bound(1000 - i).range(1, 4, 1), region -> machine.work(0.01 / region.value(0, 0), 10));
        }

        assertThat(machine.summary(0).choice().setting().params()).containsExactly(new ParamValue("v", 4L));
    }

    @Property(seed = "1", tries = 20)
    void changedQBoundsAndRangesHoldFromThatEntry(@ForAll @Size(12) List<@IntRange(min = 1, max = 6) Integer> limits) {
        RegionSite site = machine.site("T : Q < q", "a", "b");
        for (int i = 0; i < 1500; i++) {
            int limit = limits.get(i / 37 % limits.size());
            int lo = limits.get(i / 301);
            run(site.prepare().bound(limit).range(lo, 9, 1).range(0, 9, 1), region -> {
                int quality = region.value(0, 0) - lo + region.value(1, 0);
                assertThat(region.value(0, 0)).isBetween(lo, 9);
                assertThat(quality).isLessThan(limit);
                machine.work(0.1 / (1 + quality), 10);
            });
        }
    }

    static Stream<Arguments> badEntries() {
        return Stream.of(
                bad(it -> it.bound(0).range(1, 8, 1), "no value meets the Q bound: the best quality has Q = 0"),
                bad(
                        it -> it.bound(2).range(1, 2, 1).quality(3, 2, 1),
                        "no value meets the Q bound: the best quality has Q = 2"),
                bad(it -> it.bound(Double.NaN).range(1, 8, 1), "the bound of Q < q is NaN"),
                bad(it -> it.bound(9).range(1, 8, 0), "param v: range(1, 8, 0) has a step of 0"),
                bad(it -> it.bound(9).range(8, 1, 1), "param v: range(8, 1, 1) is empty"),
                bad(it -> it.bound(9).range(0, 1.0 / 0, 1), "param v: a range cannot hold Infinity"),
                bad(
                        it -> it.bound(9).range(0, 1L << 40, 1),
                        "param v: range(0, 1099511627776, 1) has more than 2147483647 values"),
                bad(it -> it.bound(9).choices(0), "param v: enum has no values to choose from"),
                bad(
                        it -> it.bound(9).range(1, 8, 1).quality(0, 3, 1),
                        "param v: the quality range 0, 3, 1 rates 4 of its 8 values"),
                bad(
                        it -> it.bound(9).range(1, 2, 1).quality(-1, 0, 1),
                        "param v: the quality range -1, 0, 1 must lie between 0 and 2147483647"),
                bad(
                        it -> it.bound(9).range(1, 2, 1).frequency(0),
                        "frequency must be a positive number of MHz, not 0.0"),
                bad(it -> it.bound(9).range(0, 300, 1), "param v: range(0, 300, 1) does not fit its type, byte"),
                bad(it -> it.bound(9).range(0, 1, 0.5), "param v: range(0.0, 1.0, 0.5) does not fit its type, byte"));
    }

    private static Arguments bad(UnaryOperator<RegionExecution> clauses, String message) {
        return arguments(clauses, message);
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("badEntries")
    void aBadEntryNamesThePlaceAndLeavesTheRegionUsable(UnaryOperator<RegionExecution> clauses, String message) {
        machine.hasFrequency = true;
        RegionSite site = machine.site("T : Q < q", "v");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> run(clauses.apply(site.prepare()), region -> region.value(0, (byte) 0)))
                .withMessage("Demo.java:7: " + message);

        run(site.prepare().bound(1).range(5, 6, 1).frequency(1000), region -> {
            assertThat(region.value(0, 0)).isEqualTo(5);
            assertThat(machine.mhz()).isEqualTo(1000);
        });
    }

    @Test
    void anEnumLongerThanItsArrayIsRefusedAtOnce() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> run(machine.site("T", "v").prepare().choices(3), it -> it.choice(0, new int[2])))
                .withMessage("Demo.java:7: param v: enum has a length of 3, but its array has 2 elements");
    }

    private <T> Set<T> valuesTried(
            String objective, UnaryOperator<RegionExecution> clauses, Function<RegionExecution, T> read) {
        RegionSite site = machine.site(objective, "v");
        Set<T> values = new TreeSet<>();
        for (int i = 0; i < 300; i++) {
            run(clauses.apply(site.prepare()), region -> {
                values.add(read.apply(region));
                machine.work(0.01, 10);
            });
        }
        return values;
    }
}
