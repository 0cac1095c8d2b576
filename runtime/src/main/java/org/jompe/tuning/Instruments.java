package org.jompe.tuning;

import java.util.List;
import java.util.Optional;
import org.jompe.platform.Estimate;
import org.jompe.platform.Knob;
import org.jompe.platform.KnobPolicy;
import org.jompe.platform.Meter;
import org.jompe.platform.Platform;
import org.jompe.platform.Source;

/** What regions need of a {@link Platform}. */
public interface Instruments {
    Estimate estimate();

    KnobPolicy knobPolicy();

    /** Looks for a meter that is more than the estimate. */
    Optional<Meter> counter();

    /** Looks for the frequency knob. */
    Optional<Knob> frequency();

    /** Returns why a meter or knob is missing. */
    List<String> notes();

    static Instruments of(Platform platform) {
        return new Instruments() {
            @Override
            public Estimate estimate() {
                return platform.estimate();
            }

            @Override
            public KnobPolicy knobPolicy() {
                return platform.knobPolicy();
            }

            @Override
            public Optional<Meter> counter() {
                Meter meter = platform.meter();
                return meter.source().kind() == Source.Kind.ESTIMATED ? Optional.empty() : Optional.of(meter);
            }

            @Override
            public Optional<Knob> frequency() {
                return platform.frequency();
            }

            @Override
            public List<String> notes() {
                return platform.notes();
            }
        };
    }
}
