package org.jompe.tuning;

import org.jompe.platform.host.Placement;
import org.jompe.platform.host.Placer;
import org.jompe.platform.simulated.Simulation;
import org.jspecify.annotations.Nullable;

/** The platform's knobs that one {@link Execution} has turned, and must put back. The execution reuses it. */
final class Grip {
    private final Placer placer;

    /** Whether the machine's knobs are set and have yet to be restored, or left to the next execution. */
    private boolean holdsDials;

    private boolean waitedForDials;
    private @Nullable Placement outerPlacement;
    private @Nullable Simulation simulation;

    Grip(Placer placer) {
        this.placer = placer;
    }

    /** Sets the machine's knobs. Only the owner of the {@link Custody} may. */
    void turnDials(Region region, Decision decided) {
        simulation = region.machine.simulation;
        if (simulation != null) {
            simulation.begin(region.clauses.name(), region.clauses.place());
        }
        holdsDials = decided.turnsDials;
        waitedForDials = region.machine.switchboard.turnTo(decided);
    }

    void place(Placement placement) {
        outerPlacement = placer.placement();
        placer.apply(placement);
    }

    /** Returns whether it had to wait for the machine's knobs to change. */
    boolean hasWaited() {
        return waitedForDials;
    }

    /** On a simulated platform, lets the execution take as long as it would have at the frequency in force. */
    void endStretch() {
        if (simulation != null) {
            simulation.end();
            simulation = null;
        }
    }

    /** Leaves the machine's knobs as they are if the region's next execution is about to want them so. */
    void passOn(Region region) {
        holdsDials = holdsDials && !region.cadence.leavesDialsSet(region.machine.switchboard);
    }

    /** Puts back all that it still holds. */
    void release(Machine machine) {
        endStretch();
        waitedForDials = false;
        if (holdsDials) {
            holdsDials = false;
            machine.switchboard.restore();
        }
        if (outerPlacement != null) {
            placer.apply(outerPlacement);
            outerPlacement = null;
        }
    }
}
