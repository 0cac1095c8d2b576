package org.jompe.analysis.flags;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {
    @ParameterizedTest
    @CsvSource({"1,4,2", "4,4,8", "8,4,16", "16,4,32", "17,4,64", "5,5,16", "6,5,32", "8,5,64", "11,5,128", "17,5,256"})
    void everyProductOfFewerColumnsThanTheResolutionIsBalanced(int switches, int resolution, int rows) {
        Design design = Design.of(switches, resolution);
        assertThat(design.rows()).isEqualTo(rows);
        assertThat(IntStream.range(1, 1 << switches).filter(columns -> Integer.bitCount(columns) < resolution))
                .allMatch(columns -> 2 * oddRows(design, columns) == rows);
    }

    private static long oddRows(Design design, int columns) {
        return IntStream.range(0, design.rows())
                .mapToLong(row -> IntStream.range(0, design.words().size())
                        .filter(column -> (columns >> column & 1) == 1 && design.isOn(row, column))
                        .count())
                .filter(on -> on % 2 == 1)
                .count();
    }

    @Test
    void samplesThatDoNotOverlapHaveTheKnownP() {
        // U is 0, so z is (12.5 - 0.5) / sqrt(5 * 5 * 11 / 12).
        assertThat(contrast(1, 2, 3, 4, 5).p(Goal.TIME)).isCloseTo(0.012186, within(1e-5));
        assertThat(contrast(21, 22, 23, 24, 25).p(Goal.TIME)).isCloseTo(0.012186, within(1e-5));
        assertThat(contrast(1, 2, 3, 4, 5).p(Goal.POWER)).isEqualTo(1);
    }

    @Test
    void pairsShowAGainThatADriftHidesFromUnpairedRuns() {
        List<Sample> without =
                samples(IntStream.rangeClosed(11, 22).asDoubleStream().toArray());
        List<Sample> with = samples(
                IntStream.rangeClosed(11, 22).mapToDouble(time -> time - 0.5).toArray());

        Effect effect = new Pairs(with, without).effectOf(FlagSet.NONE, Goal.TIME);

        // W is 0, so z is (39 - 0.5) / sqrt(12 * 13 * 25 / 24).
        assertThat(effect.p()).isCloseTo(0.002526, within(1e-5));
        assertThat(effect.k(Goal.TIME) * effect.margin()).isLessThan(0.98);
        assertThat(new Contrast(with, without, 0).p(Goal.TIME)).isGreaterThan(0.5);
        assertThat(new Pairs(with, without).effectOf(FlagSet.NONE, Goal.POWER).p())
                .isEqualTo(1);
    }

    @Test
    void fewPairsGetStudentsTest() {
        List<Sample> with =
                samples(DoubleStream.of(1, 2, 3, 1, 2, 3).map(Math::exp).toArray());

        Effect effect = new Pairs(with, samples(1, 1, 1, 1, 1, 1)).effectOf(FlagSet.NONE, Goal.TIME);

        // The standard error is sqrt(0.8 / 6), so t is 5.477 with 5 degrees of freedom, where 1% lies beyond 4.032.
        assertThat(effect.p()).isCloseTo(0.002765, within(1e-5));
        assertThat(Math.log(effect.margin())).isCloseTo(4.032 * Math.sqrt(0.8 / 6), within(1e-3));
    }

    @Test
    void holmMultipliesEachPByTheNumberStillOpen() {
        Map<String, Contrast> contrasts = Map.of(
                "-clear", contrast(1, 2, 3, 4, 5, 6, 7, 8, 9, 10),
                "-likely", contrast(1, 2, 3, 4, 5),
                "-none", contrast(10, 11.5, 13.5, 16));
        List<FlagSet> family = contrasts.keySet().stream()
                .map(flag -> new FlagSet(List.of(flag)))
                .toList();
        List<Effect> effects =
                Effect.of(family, Goal.TIME, flags -> Objects.requireNonNull(contrasts.get(flags.toString())));
        assertThat(effects).map(effect -> effect.flags().toString()).containsExactly("-likely", "-clear", "-none");
        assertThat(effects.get(1).adjustedP()).isCloseTo(3 * 0.002694, within(1e-5));
        assertThat(effects.get(0).adjustedP()).isCloseTo(2 * 0.012186, within(1e-5));
        assertThat(effects).map(Effect::isSignificant).containsExactly(false, true, false);
    }

    private static Contrast contrast(double... seconds) {
        return new Contrast(samples(seconds), samples(11, 12, 13, 14, 15), 0);
    }

    private static List<Sample> samples(double... seconds) {
        return DoubleStream.of(seconds).mapToObj(time -> new Sample(time, time)).toList();
    }
}
