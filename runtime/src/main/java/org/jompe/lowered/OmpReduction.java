package org.jompe.lowered;

import org.jompe.team.Padded;

/**
 * One variable of a {@code reduction} clause, in one execution of its construct.
 *
 * <p>Translated code opens a private value before each run of iterations, and closes it afterwards. Those partial results
 * are kept per seat, or per block where the order of merging shows in the result.
 */
@SuppressWarnings("exports") // It inherits only padding.
public abstract class OmpReduction extends Padded {
    /** Whose partial results the slots hold. */
    enum Slots {
        /** Each seat's, which adds one run after another to it. */
        BY_SEAT,
        /** Each seat's, which is sure to open and close it exactly once. */
        ONCE_BY_SEAT,
        BY_BLOCK
    }

    int slots;
    Slots use = Slots.BY_SEAT;

    OmpReduction() {}

    /** Throws if the operator is not defined for the variable's type, which the translator cannot always see. */
    void requireValid(String place) {}

    /** Returns how many of the values that it reduces come out differently when iterations are grouped differently. */
    abstract int orderSensitiveValues();

    /** Returns into how many blocks, at most, it is worth cutting a loop. */
    long mostBlocks(long trips) {
        return Long.MAX_VALUE;
    }

    /** Makes room for {@link #slots} partial results. */
    abstract void makeRoom();

    /** Workers read these fields, and would have to fetch them anew after any write. */
    final void start(int slotCount, Slots slotUse) {
        if (slots != slotCount || use != slotUse) {
            slots = slotCount;
            use = slotUse;
        }
        makeRoom();
    }

    final int slotOf(OmpShare share) {
        return use == Slots.BY_BLOCK ? share.block() : share.seat();
    }
}
