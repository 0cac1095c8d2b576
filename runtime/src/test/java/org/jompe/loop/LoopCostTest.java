package org.jompe.loop;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LoopCostTest {
    private static final long AWAKE = LoopCost.breakEvenNanos(true);
    private static final long PARKED = LoopCost.breakEvenNanos(false);

    private final LoopCost cost = new LoopCost();

    @Test
    void aLoopThatHasNotRunGetsATeam() {
        assertThat(cost.isTooCheapToShare(2, PARKED)).isFalse();
    }

    @Test
    void wakingWorkersTakesMoreWorkThanSharingWithSpinningOnes() {
        cost.learn(1000, 1);

        assertThat(cost.isTooCheapToShare(100, AWAKE)).isTrue();
        assertThat(cost.isTooCheapToShare(10_000, AWAKE)).isFalse();
        assertThat(cost.isTooCheapToShare(10_000, PARKED)).isTrue();
        assertThat(cost.isTooCheapToShare(1_000_000, PARKED)).isFalse();
    }

    @Test
    void aLoopThatOnlySeemsDearInATeamFindsItsWayBack() {
        cost.learn(1000, 4);
        for (int execution = 0; execution < 300; execution++) {
            cost.learn(1000, cost.isTooCheapToShare(1000, AWAKE) ? 1 : 4);
        }

        assertThat(cost.isTooCheapToShare(1000, AWAKE)).isTrue();
    }

    @Test
    void cheapShortLoopsDoNotKeepADearLongOneFromItsTeam() {
        cost.learn(128, 100);
        for (int execution = 0; execution < 20; execution++) {
            cost.learn(8, 5);
        }

        assertThat(cost.isTiny(8)).isTrue();
        assertThat(cost.isTiny(128)).isFalse();
        assertThat(cost.isTooCheapToShare(128, AWAKE)).isFalse();
    }

    @Test
    void aShortLoopGetsOnlyPartOfALargeTeam() {
        assertThat(LoopCost.threadsWorthHaving(10_000, AWAKE)).isEqualTo(10);
        assertThat(LoopCost.threadsWorthHaving(10_000, PARKED)).isEqualTo(2);
        assertThat(LoopCost.threadsWorthHaving(0, PARKED)).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void aRiseCountsAtOnceAndAFallOnlyIfItLasts() {
        cost.learn(1000, 1);
        cost.learn(1000, 1000);
        cost.learn(1000, 1);
        assertThat(cost.isTooCheapToShare(100, AWAKE)).isFalse();

        for (int execution = 0; execution < 20; execution++) {
            cost.learn(1000, 1);
        }
        assertThat(cost.isTooCheapToShare(100, AWAKE)).isTrue();
    }
}
