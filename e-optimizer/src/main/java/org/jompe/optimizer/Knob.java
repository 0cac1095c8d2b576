package org.jompe.optimizer;

/**
 * One dimension of a {@link KnobSpace}. Its values are known only by position, from 0. Position 0 is the default (the
 * whole team, the top frequency, the best quality), and quality never improves with position.
 *
 * @param size how many values it has
 * @param bestQuality the Q of position 0
 * @param qualityStep what each further position adds to Q
 */
public record Knob(Kind kind, int size, long bestQuality, long qualityStep) {
    /** What a knob turns. */
    public enum Kind {
        THREADS,
        FREQUENCY,
        PARAM
    }

    public Knob {
        if (size < 1 || bestQuality < 0 || qualityStep < 0) {
            throw new IllegalArgumentException("a knob needs at least one value, and no negative quality");
        }
    }

    /** Returns the knob whose positions are teams of {@code most}, {@code most - 1}, ... 1 threads. */
    public static Knob threads(int most) {
        return new Knob(Kind.THREADS, most, 0, 0);
    }

    /** Returns the knob whose positions are frequencies from the top one down. */
    public static Knob frequency(int steps) {
        return new Knob(Kind.FREQUENCY, steps, 0, 0);
    }

    /** Returns the knob whose positions are a param's values from the best quality down. */
    public static Knob param(int size, long bestQuality, long qualityStep) {
        return new Knob(Kind.PARAM, size, bestQuality, qualityStep);
    }

    /** Returns this knob with its default as its only value. */
    public Knob heldAtDefault() {
        return new Knob(kind, 1, bestQuality, 0);
    }

    long quality(int position) {
        return bestQuality + qualityStep * position;
    }
}
