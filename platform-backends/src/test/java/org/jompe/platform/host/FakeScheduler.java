package org.jompe.platform.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;

/** One thread's settings on a machine of eight CPUs that has clamps. */
public final class FakeScheduler implements Scheduler {
    private CpuSet affinity = CpuSet.of(IntStream.range(0, 8));
    private Clamp clamp;

    public FakeScheduler(int min, int max) {
        clamp = new Clamp(min, max);
    }

    @Override
    public void require() {}

    @Override
    public Scheduler ofThread(int id) {
        return new FakeScheduler(0, Placement.UNCLAMPED);
    }

    @Override
    public CpuSet affinity() {
        return affinity;
    }

    @Override
    public void setAffinity(CpuSet cpus) {
        affinity = cpus;
    }

    @Override
    public Clamp clamp() {
        return clamp;
    }

    @Override
    public void setMaxUtilisation(int utilisation) {
        assertThat(utilisation).isBetween(clamp.min(), Placement.UNCLAMPED);
        clamp = new Clamp(clamp.min(), utilisation);
    }
}
