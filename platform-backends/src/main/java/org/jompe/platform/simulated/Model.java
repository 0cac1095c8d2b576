package org.jompe.platform.simulated;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jompe.platform.cpu.CoreType;

/**
 * The two machines of the OpenMPE paper. A busy core draws capacitance × frequency × voltage², and runs as fast as its
 * frequency says. docs/platforms.md says which constants are fitted to which measurements, and which are assumed.
 */
public enum Model {
    /** An Intel Core i7-3770K with RAPL. */
    DESKTOP(5.9, 10e-6, 0.001) {
        @Override
        public List<Step> steps() {
            return IntStream.range(0, 16)
                    .map(index -> 100 * (int) Math.round(16 + index * 19 / 15.0))
                    .mapToObj(mhz -> Step.of(mhz, 0.84 + 0.037 * mhz / 1e3, 1.358, 1.05))
                    .toList();
        }
    },

    /** An ODROID XU+E with its board sensors. Its kernel shows the Cortex-A7 cluster at half its real frequency. */
    MOBILE(0.114, 155e-6, 0.264) {
        @Override
        public List<Step> steps() {
            double[] a7Volts = {0.9, 0.9, 0.9, 0.945, 1.0, 1.06, 1.12, 1.18};
            double[] a15Volts = {0.9, 0.93, 0.975, 1.02, 1.06, 1.12, 1.18, 1.245, 1.3};
            return Stream.concat(
                            IntStream.range(0, a7Volts.length)
                                    .mapToObj(i -> Step.of(250 + 50 * i, a7Volts[i], 0.28, 0)),
                            IntStream.range(0, a15Volts.length)
                                    .mapToObj(i -> Step.of(800 + 100 * i, a15Volts[i], 0.882, 0)))
                    .toList();
        }

        @Override
        public int topMhzOf(CoreType cores) {
            return cores == CoreType.EFFICIENCY ? 600 : super.topMhzOf(cores);
        }
    };

    /**
     * One frequency.
     *
     * @param coreWatts what each busy core adds to the idle power
     * @param sharedWatts what the rest of the chip adds while any core is busy
     */
    public record Step(int mhz, double volts, double coreWatts, double sharedWatts) {
        private static Step of(int mhz, double volts, double nanofarads, double sharedWattsPerGigahertz) {
            double gigahertz = mhz / 1e3;
            return new Step(mhz, volts, nanofarads * gigahertz * volts * volts, sharedWattsPerGigahertz * gigahertz);
        }
    }

    private final double idleWatts;
    private final double transitionSeconds;
    private final double tickSeconds;

    Model(double idleWatts, double transitionSeconds, double tickSeconds) {
        this.idleWatts = idleWatts;
        this.transitionSeconds = transitionSeconds;
        this.tickSeconds = tickSeconds;
    }

    /** Returns its frequencies, rising. */
    public abstract List<Step> steps();

    /** Returns the fastest step of a kind of core. Setting it is how the mobile machine changes cluster. */
    public int topMhzOf(CoreType cores) {
        List<Step> steps = steps();
        return steps.get(steps.size() - 1).mhz();
    }

    /** Returns the power drawn while nothing runs. */
    public double idleWatts() {
        return idleWatts;
    }

    /** Returns how long the cores stand still for a change of frequency. */
    public double transitionSeconds() {
        return transitionSeconds;
    }

    /** Returns how often its meter advances. */
    public double tickSeconds() {
        return tickSeconds;
    }
}
