package org.jompe.loop;

import java.util.concurrent.atomic.AtomicLongArray;

/**
 * The unclaimed units of a loop: one range per seat, each packed in a word on its own cache line.
 *
 * <p>A word says everything about its range, so a compare-and-set that succeeds is right even if the word changed and
 * changed back. A unit leaves a word only through such a compare-and-set, so it is claimed once.
 */
final class Ranges {
    /** The range with no units. */
    static final long EMPTY = 0;

    static final int MAX_UNITS = Integer.MAX_VALUE;

    /** 128 bytes, because processors fetch lines in pairs. */
    private static final int SPACING = 16;

    private final AtomicLongArray words;
    private final int capacity;

    Ranges(int capacity) {
        this.capacity = capacity;
        this.words = new AtomicLongArray((capacity + 2) * SPACING);
    }

    int capacity() {
        return capacity;
    }

    static long range(int first, int end) {
        return (long) first << Integer.SIZE | end;
    }

    static int first(long range) {
        return (int) (range >>> Integer.SIZE);
    }

    static int end(long range) {
        return (int) range;
    }

    /** Fills a seat's word: before the team forks, or from the seat's own thread while the word is empty. */
    void setRelease(int seat, long range) {
        words.setRelease(index(seat), range);
    }

    /**
     * Claims units from the front of a seat's range, and returns them or {@link #EMPTY}. Any thread may call it.
     *
     * @param divisor the claim is this fraction of what is left, kept between {@code least} and {@code most}
     */
    long takeFront(int seat, int divisor, int least, int most) {
        int index = index(seat);
        while (true) {
            long range = words.get(index);
            int first = first(range);
            int left = end(range) - first;
            if (left == 0) {
                return EMPTY;
            }
            int wanted = least >= most ? most : Math.min(most, Math.max(least, (left - 1) / divisor + 1));
            int cut = first + Math.min(left, wanted);
            if (words.compareAndSet(index, range, range(cut, end(range)))) {
                return range(first, cut);
            }
        }
    }

    /**
     * Moves the back half of another seat's range into the thief's empty word, and returns false if all were empty.
     * Only the thief's thread calls it.
     *
     * @param least a range of no more units than this is taken whole
     */
    boolean steal(int thief, int seats, int least) {
        // Each thief starts with its own neighbour, so that they do not all fall on one victim.
        for (int distance = 1; distance < seats; distance++) {
            int index = index(thief + distance < seats ? thief + distance : thief + distance - seats);
            for (long range = words.get(index); first(range) != end(range); range = words.get(index)) {
                int left = end(range) - first(range);
                int cut = first(range) + (left <= least ? 0 : left / 2);
                if (words.compareAndSet(index, range, range(first(range), cut))) {
                    setRelease(thief, range(cut, end(range)));
                    return true;
                }
            }
        }
        return false;
    }

    private static int index(int seat) {
        return (seat + 1) * SPACING;
    }
}
