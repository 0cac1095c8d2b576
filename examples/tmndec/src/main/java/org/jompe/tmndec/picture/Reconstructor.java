package org.jompe.tmndec.picture;

import org.jompe.Omp;
import org.jompe.annotations.Taskloop;
import org.jompe.tmndec.syntax.Header;
import org.jompe.tmndec.syntax.Mode;
import org.jompe.tmndec.syntax.ParsedPicture;

/** Turns parsed pictures into frames, one picture at a time and its rows in parallel. */
public final class Reconstructor {
    /** Enough to even out uneven rows. More would leave the batches of the inverse transform emptier. */
    private static final int TASKS_PER_THREAD = 8;

    private static RowBuilder builder = new RowBuilder();
    // #omp threadprivate(builder)

    /** Both frames have the picture's size. */
    public void reconstruct(Header header, ParsedPicture picture, Frame reference, Frame target) {
        int rows = header.format().rows();
        int tasks = Math.min(rows, TASKS_PER_THREAD * Omp.getMaxThreads());
        // Bands of rows are tasks, so that in a pipeline they share the threads with the stages of other pictures.
        for (@Taskloop("num_tasks(tasks)") int band = 0; band < tasks; band++) {
            builder.build(header, picture, reference, target, rows * band / tasks, rows * (band + 1) / tasks);
        }
        if (header.has(Mode.DEBLOCKING)) {
            for (@Taskloop("num_tasks(tasks)") int row = 0; row < rows; row++) {
                Deblocking.filterRow(header, picture, target, row, /* upper= */ true);
            }
            for (@Taskloop("num_tasks(tasks)") int row = 0; row < rows; row++) {
                Deblocking.filterRow(header, picture, target, row, /* upper= */ false);
            }
        }
    }
}
