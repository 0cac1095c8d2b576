package org.jompe.samples;

/**
 * {@code depend} names what a task reads and writes. It then waits only for the earlier tasks that it conflicts with,
 * so code written in serial order runs as a graph. Here each tile needs the one above and the one to its left, and a
 * wavefront crosses the table.
 */
public final class Sample11Depend {
    private static final int SIZE = 20;
    private static final int TILE = 5;

    /** Counts the paths, going only down or right, to each point of the tile with this last corner. */
    static void fill(long[][] paths, int bottom, int right) {
        for (int y = bottom - TILE + 1; y <= bottom; y++) {
            for (int x = right - TILE + 1; x <= right; x++) {
                paths[y][x] = (y == 1 ? 1 : paths[y - 1][x]) + (x == 1 ? 1 : paths[y][x - 1]);
            }
        }
    }

    public static void main(String[] args) {
        long[][] paths = new long[SIZE + 1][SIZE + 1];

        // A taskgroup waits for all the tasks made within it.
        // #omp taskgroup
        for (int y = TILE; y <= SIZE; y += TILE) {
            for (int x = TILE; x <= SIZE; x += TILE) {
                // One element, the last corner, stands for each tile.
                // #omp task depend(in: paths[y - TILE][x], paths[y][x - TILE]) depend(out: paths[y][x])
                fill(paths, y, x);
            }
        }

        System.out.printf("%d paths cross a grid of %d by %d%n", paths[SIZE][SIZE], SIZE, SIZE);
        if (paths[SIZE][SIZE] != 137_846_528_820L) {
            throw new AssertionError("a tile ran before its neighbours");
        }
    }
}
