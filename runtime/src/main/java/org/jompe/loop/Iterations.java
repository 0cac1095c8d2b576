package org.jompe.loop;

import org.jompe.env.Schedule;

/**
 * One execution of a loop, as its schedule deals it out.
 *
 * <p>The encountering thread calls {@link #plan} and {@link #deal} before any worker joins. After that, each seat's
 * thread calls {@link #claim} with its own cursor.
 */
public final class Iterations {
    /** A claim is at most this long, so that translated code can count through it in an {@code int}. */
    public static final long MAX_CLAIM = 1L << 30;

    /** A claim this long hides the cost of making it, and still lets a failure or an idle thief be noticed soon. */
    private static final long TARGET_CLAIM_NANOS = 40_000;

    /**
     * Work shorter than this is not worth splitting. Its data would have to move to another core, and in the next loop back,
     * so the seats of a short loop keep to their own ranges.
     */
    private static final long GRAIN_NANOS = 4_000;

    /** However cheap iterations have been so far, a seat's range is claimed in this many steps: dear ones may follow. */
    private static final int CLAIMS_PER_RANGE = 64;

    /** A static block is cut up only so that a failure is noticed: into this many claims, unless those are too short. */
    private static final double CLAIMS_PER_BLOCK = 32;

    private static final int LEAST_STATIC_CLAIM = 64;
    private static final int LEAST_LIGHT_STATIC_CLAIM = 1 << 15;

    private static final Ranges NO_RANGES = new Ranges(0);

    private Ranges ranges = NO_RANGES;
    private Schedule.Kind kind = Schedule.Kind.BALANCED;
    private boolean inTurns;
    private boolean light;
    private long trips;
    private long unit;
    private long units;
    private int maxUnitsPerClaim;
    private int seats;
    private int grain;
    private int firstClaim;
    private int largestClaim;
    private volatile boolean stopped;

    /**
     * Cuts a loop into units.
     *
     * @param chunk the schedule's chunk size, or the block size of a reproducible sum, or 0
     * @param light whether the iterations are sure to be short
     */
    public void plan(long trips, Schedule.Kind kind, long chunk, int seats, boolean light) {
        this.light = light;
        if (this.kind != kind) {
            this.kind = kind;
        }
        this.trips = trips;
        this.seats = seats;
        inTurns = kind == Schedule.Kind.STATIC && chunk > 0;
        unit = Math.max(1, chunk);
        units = unit == 1 ? trips : ceilDiv(trips, unit);
        if (units > Ranges.MAX_UNITS && !inTurns) {
            unit *= ceilDiv(units, Ranges.MAX_UNITS);
            units = ceilDiv(trips, unit);
        }
        maxUnitsPerClaim = (int) (unit == 1 ? MAX_CLAIM : Math.max(1, MAX_CLAIM / unit));
    }

    /** Returns the number of units. */
    public long units() {
        return units;
    }

    /** Gives a lone thread the units that follow its last claim, up to {@code most}; returns false if none is left. */
    public boolean claimAlone(Cursor cursor, long most) {
        long first = cursor.nextUnit;
        if (first >= units || stopped) {
            return false;
        }
        cursor.nextUnit = first + Math.min(units - first, Math.min(most, maxUnitsPerClaim));
        assign(cursor, first, cursor.nextUnit);
        return true;
    }

    /**
     * Divides among the seats what the encountering thread has not claimed alone.
     *
     * @param nanosPerIteration what an iteration is expected to take, or 0 if that is unknown
     * @return how many seats are needed, which is no more than there are units
     */
    public int deal(Cursor encountering, double nanosPerIteration, long mostSeats) {
        seats = (int) Math.min(Math.min(seats, mostSeats), units - encountering.nextUnit);
        deal((int) encountering.nextUnit, nanosPerIteration);
        return seats;
    }

    /** Divides the whole loop among all the seats. */
    public void dealToAll() {
        deal(0, 0);
    }

    /**
     * Ends all claims. Any thread may call it. Some cursors look at nothing but their range, so it empties those; a thief
     * that fills its own afterwards then sees the flag.
     */
    public void stop() {
        stopped = true;
        ranges.clear();
    }

    public boolean isStopped() {
        return stopped;
    }

    /** Takes back a stop, once the seats are joined. */
    public void resume() {
        if (stopped) {
            stopped = false;
        }
    }

    private void deal(int first, double nanosPerIteration) {
        if (kind == Schedule.Kind.STATIC) {
            return;
        }
        int left = (int) units - first;
        if (ranges.capacity() < seats) {
            ranges = new Ranges(seats);
        }
        if (kind == Schedule.Kind.GUIDED || kind == Schedule.Kind.MONOTONIC_DYNAMIC) {
            ranges.setRelease(0, Ranges.range(first, first + left));
            return;
        }
        int each = left / seats;
        for (int seat = 0, from = first; seat < seats; seat++) {
            int end = first + (int) partStart(seat + 1, each, left - each * seats);
            ranges.setRelease(seat, Ranges.range(from, end));
            from = end;
        }
        double unitsPerNano = nanosPerIteration > 0 ? 1 / (nanosPerIteration * unit) : 0;
        grain = claimSize(GRAIN_NANOS * unitsPerNano);
        firstClaim = claimSize(TARGET_CLAIM_NANOS * unitsPerNano);
        largestClaim = Math.max(firstClaim, claimSize((double) each / CLAIMS_PER_RANGE));
    }

    /** Gives a cursor one of some parts of a loop, which differ in length by one iteration at most. */
    public static void assignPart(Cursor cursor, long part, long parts, long trips) {
        long each = trips / parts;
        cursor.assign(part, partStart(part, each, trips % parts), partStart(part + 1, each, trips % parts));
    }

    private static long partStart(long part, long each, long longerParts) {
        return part * each + Math.min(part, longerParts);
    }

    /** Gives a seat its next iterations, and returns false if there are none for it. */
    public boolean claim(Cursor cursor) {
        if (stopped) {
            return false;
        }
        if (inTurns) {
            return claimTurn(cursor);
        }
        long range = take(cursor);
        if (range == Ranges.EMPTY) {
            return false;
        }
        assign(cursor, Ranges.first(range), Ranges.end(range));
        if (kind == Schedule.Kind.DYNAMIC) {
            cursor.takeChunksFrom(ranges.word(cursor.seat()), unit, trips);
        }
        return true;
    }

    /** Gives a seat that has run dry iterations from another's range, and returns false if it may or can have none. */
    public boolean claimStolen(Cursor cursor) {
        while (!stopped && steal(cursor)) {
            if (claim(cursor)) {
                return true;
            }
        }
        return false;
    }

    private long take(Cursor cursor) {
        if (kind == Schedule.Kind.BALANCED || kind == Schedule.Kind.STATIC) {
            return kind == Schedule.Kind.STATIC ? takeOwn(cursor) : takeTimed(cursor);
        }
        return kind == Schedule.Kind.GUIDED
                ? ranges.takeFront(0, seats, 1, maxUnitsPerClaim)
                : ranges.takeFront(kind == Schedule.Kind.DYNAMIC ? cursor.seat() : 0, 1, 1, 1);
    }

    private boolean steal(Cursor cursor) {
        boolean balanced = kind == Schedule.Kind.BALANCED;
        return (balanced || kind == Schedule.Kind.DYNAMIC) && ranges.steal(cursor.seat(), seats, balanced ? grain : 1);
    }

    /** Returns the number of iterations. */
    public long trips() {
        return trips;
    }

    private boolean claimTurn(Cursor cursor) {
        long turn = cursor.nextUnit + cursor.seat();
        if (turn >= units) {
            return false;
        }
        cursor.nextUnit += seats;
        assign(cursor, turn, turn + 1);
        return true;
    }

    /** Takes half of the seat's range, but no more than should last {@link #TARGET_CLAIM_NANOS}. */
    private long takeTimed(Cursor cursor) {
        if (cursor.claimLimit == 0) {
            cursor.claimLimit = firstClaim;
        }
        boolean timed = cursor.timedClaimStart != Cursor.UNTIMED;
        long now = timed ? System.nanoTime() : Cursor.UNTIMED;
        if (timed && now - cursor.timedClaimStart < TARGET_CLAIM_NANOS / 2) {
            cursor.claimLimit = Math.min(largestClaim, 2 * cursor.claimLimit);
        } else if (timed && now - cursor.timedClaimStart > TARGET_CLAIM_NANOS * 2) {
            cursor.claimLimit = Math.max(1, cursor.claimLimit * TARGET_CLAIM_NANOS / (now - cursor.timedClaimStart));
        }
        int limit = (int) cursor.claimLimit;
        long range = ranges.takeFront(cursor.seat(), 2, grain, limit);
        // Short loops never reach the limit, and so never pay for the clock.
        if (Ranges.end(range) - Ranges.first(range) < limit) {
            cursor.timedClaimStart = Cursor.UNTIMED;
        } else {
            cursor.timedClaimStart = timed ? now : System.nanoTime();
        }
        return range;
    }

    /** Nobody steals from a static block, so it lives in its cursor. Its cuts follow no clock, as they show in sums. */
    private long takeOwn(Cursor cursor) {
        if (cursor.claimLimit == 0) {
            long each = units / seats;
            cursor.nextUnit = partStart(cursor.seat(), each, units % seats);
            cursor.endUnit = partStart(cursor.seat() + 1L, each, units % seats);
            cursor.claimLimit =
                    claimSize(Math.max(light ? LEAST_LIGHT_STATIC_CLAIM : LEAST_STATIC_CLAIM, each / CLAIMS_PER_BLOCK));
        }
        int first = (int) cursor.nextUnit;
        cursor.nextUnit = Math.min(cursor.endUnit, cursor.nextUnit + cursor.claimLimit);
        return first == cursor.nextUnit ? Ranges.EMPTY : Ranges.range(first, (int) cursor.nextUnit);
    }

    private void assign(Cursor cursor, long firstUnit, long endUnit) {
        cursor.assign(firstUnit, firstUnit * unit, endUnit == units ? trips : endUnit * unit);
    }

    private int claimSize(double units) {
        return (int) Math.max(1, Math.min(units, maxUnitsPerClaim));
    }

    /** Divides a number that is not negative, rounding up. */
    public static long ceilDiv(long dividend, long divisor) {
        return dividend == 0 ? 0 : (dividend - 1) / divisor + 1;
    }
}
