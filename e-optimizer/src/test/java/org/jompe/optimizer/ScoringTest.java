package org.jompe.optimizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.jompe.optimizer.Simulation.deadline;
import static org.jompe.optimizer.Simulation.param;
import static org.jompe.optimizer.Simulation.space;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringTest {
    private static final KnobSpace SPACE = space(param(5), Knob.threads(4));
    private static final Bounds PERIOD = deadline(0.040);

    @ParameterizedTest
    @CsvSource({"T, 2", "P, 0.25", "E, 0.5", "Q, 0.75", "0.8*E + 0.2*T, 0.8", "EDP, 1", "ED2P, 2"})
    void costIsRelativeToTheDefaultAndToTheWorstQuality(String objective, double cost) {
        Sample other = sample(3, 0, 0.020, 10, 0);

        Scoreboard board = board(objective, Bounds.NONE, sample(0, 0, 0.010, 40, 0), other);

        assertThat(board.scoring().cost(other)).isCloseTo(cost, within(1e-9));
    }

    @Test
    void racingWinsPerExecutionAndLosesPerPeriod() {
        Sample racing = sample(0, 0, 0.010, 30, 0.030);
        Sample pacing = sample(0, 1, 0.030, 15, 0.010);

        assertThat(board("E", Bounds.NONE, racing, pacing).choice()).isEqualTo(racing.configuration());
        assertThat(board("E", PERIOD, racing, pacing).choice()).isEqualTo(pacing.configuration());
    }

    @Test
    void idleEnergyEndsAtTheNextEntry() {
        Sample racing = sample(0, 0, 0.010, 30, 0);
        Sample pacing = sample(0, 1, 0.030, 15, 0);

        assertThat(board("E", PERIOD, racing, pacing).choice()).isEqualTo(racing.configuration());
    }

    @Test
    void idleEnergyEndsAtTheBound() {
        Sample racing = sample(0, 0, 0.010, 30, 0.990);
        Sample pacing = sample(0, 1, 0.030, 15, 0.970);

        assertThat(board("E", PERIOD, racing, pacing).scoring().cost(pacing)).isCloseTo(0.55 / 0.6, within(1e-9));
    }

    @Test
    void aBoundOutranksTheCost() {
        Sample fast = sample(0, 0, 0.010, 60, 0);
        Sample cool = sample(0, 1, 0.020, 30, 0);
        Bounds power = new Bounds(Double.POSITIVE_INFINITY, 59.5, Double.POSITIVE_INFINITY);

        assertThat(board("T", power, fast, cool).choice()).isEqualTo(cool.configuration());
    }

    @ParameterizedTest
    @CsvSource({"0.001", "0", "-1"})
    void theClosestRunsWhenNothingMeetsTheBounds(double seconds) {
        Sample frugal = sample(0, 0, 0.020, 10, 0);
        Sample fast = sample(1, 0, 0.010, 50, 0);

        assertThat(board("E", deadline(seconds), frugal, fast).choice()).isEqualTo(fast.configuration());
    }

    @Test
    void aTieGoesToTheBetterQualityAndThenToTheDefault() {
        Sample slow = sample(0, 0, 0.0200, 10, 0);
        Sample nearDefault = sample(1, 1, 0.0102, 10, 0);
        Sample fewerThreads = sample(1, 3, 0.0101, 10, 0);
        Sample worseQuality = sample(2, 0, 0.0100, 10, 0);

        Scoreboard board = board("T", Bounds.NONE, slow, worseQuality, fewerThreads, nearDefault);

        assertThat(board.leader()).isEqualTo(worseQuality);
        assertThat(board.choice()).isEqualTo(nearDefault.configuration());
    }

    @Test
    void aBusyMachineStretchesTheOthersTimeButNotTheirEnergyAboveIdle() {
        Sample other = sample(0, 1, 0.010, 12, 0);
        Scoreboard board = board("E", Bounds.NONE, sample(0, 0, 0.010, 30, 0), other);

        board.update(List.of(sample(0, 0, 0.040, 15, 0)));

        assertThat(board.get(other.configuration()).seconds()).isCloseTo(0.040, within(1e-9));
        assertThat(board.get(other.configuration()).watts()).isCloseTo(10.5, within(1e-9));
    }

    private static Sample sample(int setting, int threadsSpared, double seconds, double watts, double gap) {
        Configuration configuration =
                SPACE.defaultConfiguration().with(0, setting).with(1, threadsSpared);
        return new Sample(configuration, seconds, watts, 0, 8, gap, seconds + gap);
    }

    private static Scoreboard board(String objective, Bounds bounds, Sample... samples) {
        Scoreboard board =
                new Scoreboard(Objective.parse(objective).goal(), SPACE, new Scoring.Conditions(bounds, 1, 10));
        for (Sample sample : samples) {
            board.put(sample);
        }
        return board;
    }
}
