package org.jompe.loop;

import org.jompe.team.PaddedLong;

/**
 * The unclaimed units of a loop: one range per seat, each packed in a word on its own cache line.
 *
 * <p>A word says everything about its range, so a compare-and-set that succeeds is right even if the word changed and
 * changed back. A unit leaves a word only through an atomic change of it, so it is claimed once.
 */
final class Ranges {
    /** The range with no units. */
    static final long EMPTY = 0;

    /** {@link #takeOne} may move the front of an empty range one past its end. */
    static final int MAX_UNITS = Integer.MAX_VALUE - 1;

    private final PaddedLong[] words;

    Ranges(int capacity) {
        words = PaddedLong.array(capacity);
    }

    int capacity() {
        return words.length;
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

    PaddedLong word(int seat) {
        return words[seat];
    }

    /** Fills a seat's word before the team forks. */
    void setRelease(int seat, long range) {
        words[seat].setRelease(range);
    }

    /** Empties every range. Any thread may call it. */
    void clear() {
        for (PaddedLong word : words) {
            word.setVolatile(EMPTY);
        }
    }

    /** Claims the first unit of a word, or returns -1. Only its seat's thread calls it, and not again after a -1. */
    static int takeOne(PaddedLong word) {
        long range = word.getAndAdd(range(1, 0));
        return first(range) < end(range) ? first(range) : -1;
    }

    /**
     * Claims units from the front of a seat's range, and returns them or {@link #EMPTY}. Any thread may call it.
     *
     * @param divisor the claim is this fraction of what is left, kept between {@code least} and {@code most}. It
     *     leaves no fewer than {@code least} behind if it can take them too.
     */
    long takeFront(int seat, int divisor, int least, int most) {
        PaddedLong word = words[seat];
        while (true) {
            long range = word.getVolatile();
            int first = first(range);
            int left = end(range) - first;
            if (left <= 0) {
                return EMPTY;
            }
            int wanted = least >= most ? most : Math.min(most, Math.max(least, (left - 1) / divisor + 1));
            int cut = first + (left <= most && left - wanted < least ? left : Math.min(left, wanted));
            if (word.compareAndSet(range, range(cut, end(range)))) {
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
            PaddedLong victim = words[thief + distance < seats ? thief + distance : thief + distance - seats];
            for (long range = victim.getVolatile(); first(range) < end(range); range = victim.getVolatile()) {
                int left = end(range) - first(range);
                int cut = first(range) + (left <= least ? 0 : left / 2);
                if (victim.compareAndSet(range, range(first(range), cut))) {
                    words[thief].setVolatile(range(cut, end(range)));
                    return true;
                }
            }
        }
        return false;
    }
}
