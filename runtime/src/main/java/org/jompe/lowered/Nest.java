package org.jompe.lowered;

/**
 * Collapsed loops as one range of iterations. A row is one pass of the innermost loop.
 *
 * <p>Translated code {@linkplain #enter enters} each level, and asks for the {@link #trips}. The nest then only gets read,
 * and each thread walks its runs with a {@link Rows} of its own.
 */
public abstract class Nest {
    /** A row is cut into pieces of at most this length, so that translated code can count through one in an {@code int}. */
    private static final long LONGEST_PIECE = 1 << 30;

    final int inner;
    final String place;

    /** Each level's loop, as it was last entered. */
    final long[] starts;

    final long[] steps;
    final long[] counts;

    Nest(int depth, String place) {
        this.inner = depth - 1;
        this.place = place;
        starts = new long[depth];
        steps = new long[depth];
        counts = new long[depth];
    }

    /** Says that the loop at a level, from 0, starts with these values. */
    public void enter(int level, long start, long step, long count) {
        starts[level] = start;
        steps[level] = step;
        counts[level] = count;
    }

    /** Returns the number of iterations of the whole nest. */
    public abstract long trips();

    /** Returns whether the serial loops would start a level at all. */
    public abstract boolean reaches(int level);

    /** Returns the value that the serial loops would leave in a level's variable. */
    public final long after(int level) {
        return starts[level] + counts[level] * steps[level];
    }

    /** Returns a walker for one thread. */
    public final Rows rows() {
        return new Rows();
    }

    /** Points a walker at an iteration: its variables, the innermost step, and how much of the row is left. */
    abstract void locate(long iteration, Rows rows);

    final IllegalArgumentException tooLarge() {
        return new IllegalArgumentException(place + ": the collapsed loops have too many iterations; collapse fewer");
    }

    /** One thread's walk through the pieces of rows that make up its runs. */
    public final class Rows {
        final long[] values = new long[inner + 1];
        long step;
        long leftInRow;

        /** The row last located, where the next one is looked for first. */
        int hint;

        private long position;
        private long end;
        private int count;

        private Rows() {}

        /** Starts on a share's present run. */
        public void start(OmpShare share) {
            position = share.from();
            end = share.to();
        }

        /** Moves to the run's next piece, and returns false if there is none. */
        public boolean next() {
            if (position == end) {
                return false;
            }
            locate(position, this);
            count = (int) Math.min(Math.min(leftInRow, end - position), LONGEST_PIECE);
            position += count;
            return true;
        }

        /** Returns a level's variable in the piece's first iteration. */
        public long value(int level) {
            return values[level];
        }

        public long step() {
            return step;
        }

        public int count() {
            return count;
        }
    }
}
