package org.jompe.lowered;

import java.util.Arrays;

/** A nest whose inner bounds depend on outer variables. Translated code runs the outer loops once, to list the rows. */
public final class RaggedNest extends Nest {
    private static final int MOST_WORDS = Integer.MAX_VALUE / 2;

    /** For each row that is not empty: each level's first value, and the innermost step. */
    private long[] rowValues = new long[0];

    /** The number of each row's first iteration, and after the last row the number of all. */
    private long[] rowStarts = new long[1];

    private final long[] advanced;
    private int rows;
    private int deepest;

    RaggedNest(int depth, String place) {
        super(depth, place);
        advanced = new long[depth];
    }

    @Override
    public void enter(int level, long start, long step, long count) {
        super.enter(level, start, step, count);
        advanced[level] = 0;
        deepest = Math.max(deepest, level);
        if (level == inner && count > 0) {
            addRow();
        }
    }

    /** Moves an outer level to its next iteration, and returns false after its last. */
    public boolean advance(int level) {
        return advanced[level]++ < counts[level];
    }

    /** Returns the variable of a level that has been advanced. */
    public long value(int level) {
        return starts[level] + (advanced[level] - 1) * steps[level];
    }

    @Override
    public long trips() {
        return rowStarts[rows];
    }

    @Override
    public boolean reaches(int level) {
        return level <= deepest;
    }

    @Override
    void locate(long iteration, Rows walker) {
        int row = Math.min(walker.hint + 1, rows - 1);
        if (iteration < rowStarts[row] || iteration >= rowStarts[row + 1]) {
            int found = Arrays.binarySearch(rowStarts, 0, rows, iteration);
            row = found >= 0 ? found : -found - 2;
        }
        walker.hint = row;
        System.arraycopy(rowValues, row * width(), walker.values, 0, inner + 1);
        walker.step = rowValues[row * width() + inner + 1];
        walker.values[inner] += (iteration - rowStarts[row]) * walker.step;
        walker.leftInRow = rowStarts[row + 1] - iteration;
    }

    private void addRow() {
        if (rows > MOST_WORDS / 2 / width() || rowStarts[rows] > Long.MAX_VALUE - counts[inner]) {
            throw tooLarge();
        }
        if (rows + 1 == rowStarts.length) {
            rowStarts = Arrays.copyOf(rowStarts, 2 * rows + 2);
            rowValues = Arrays.copyOf(rowValues, rowStarts.length * width());
        }
        int base = rows * width();
        for (int level = 0; level < inner; level++) {
            rowValues[base + level] = value(level);
        }
        rowValues[base + inner] = starts[inner];
        rowValues[base + inner + 1] = steps[inner];
        rowStarts[rows + 1] = rowStarts[rows] + counts[inner];
        rows++;
    }

    private int width() {
        return inner + 2;
    }
}
