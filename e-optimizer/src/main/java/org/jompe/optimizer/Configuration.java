package org.jompe.optimizer;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A position for each knob of a {@link KnobSpace}. Immutable. */
public final class Configuration {
    private final int[] positions;

    /** Returns the default configuration of a space with that many knobs. */
    Configuration(int knobs) {
        this(new int[knobs]);
    }

    private Configuration(int[] positions) {
        this.positions = positions;
    }

    /** Returns the position of the knob with that index in the space. */
    public int position(int knob) {
        return positions[knob];
    }

    Configuration with(int knob, int position) {
        int[] changed = positions.clone();
        changed[knob] = position;
        return new Configuration(changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Configuration that && Arrays.equals(positions, that.positions);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(positions);
    }

    @Override
    public String toString() {
        return Arrays.toString(positions);
    }
}
