package org.jompe.tuning;

import java.util.List;
import org.jompe.optimizer.Knob;
import org.jompe.optimizer.KnobSpace;
import org.jompe.optimizer.Measurement;
import org.jompe.optimizer.Objective;
import org.jompe.optimizer.SearchKind;
import org.jompe.optimizer.Tuner;

/** Runs the smallest search on made-up figures, so that the first real one does not load its classes on a region's thread. */
record Rehearsal(SearchKind search) implements Runnable {
    @Override
    public void run() {
        KnobSpace space = new KnobSpace(List.of(Knob.param(2, 0, 1)), Long.MAX_VALUE);
        Tuner tuner = new Tuner(Objective.parse("E"), space, search, 0);
        Measurement second = new Measurement(1, 1, 0, 0, 0);
        while (!tuner.hasSettled()) {
            tuner.observe(tuner.configuration(), second);
        }
    }
}
