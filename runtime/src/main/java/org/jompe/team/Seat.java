package org.jompe.team;

import org.jompe.env.OmpEnvironment;
import org.jspecify.annotations.Nullable;

/** One thread number of a team. Whichever thread fills it has that number for the time being. */
final class Seat {
    private static final int MAX_CHILDREN = Integer.numberOfTrailingZeros(OmpEnvironment.LARGEST_TEAM);

    final Team team;
    final int number;

    /** What a worker's mailbox holds while it fills this seat. */
    final Object taken = new Object();

    /** The workers that hold offers of this seat's children, by rank. Only the thread in this seat touches it. */
    final @Nullable Worker[] recruits;

    /** The recruiter, while it is parked until this seat's work is done. */
    volatile @Nullable Thread waiter;

    /** The worker last hired for a seat that nobody joins. Only the thread that has claimed the seat touches it. */
    @Nullable
    Worker lastWorker;

    Seat(Team team, int number) {
        this.team = team;
        this.number = number;
        this.recruits = new Worker[Math.min(MAX_CHILDREN, Integer.numberOfTrailingZeros(number))];
    }

    /** Returns how many children this seat has in a binomial tree of {@code teamSize} seats. */
    int children(int teamSize) {
        int seatsAbove = teamSize - 1 - number;
        return Math.min(recruits.length, Integer.SIZE - Integer.numberOfLeadingZeros(seatsAbove));
    }

    /** Returns the number of a child, which heads a subtree of up to {@code 2^rank} seats. */
    int child(int rank) {
        return number + (1 << rank);
    }
}
