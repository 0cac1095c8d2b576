package org.jompe.team;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jompe.env.OmpEnvironment;

/**
 * A pooled thread that fills one seat at a time.
 *
 * <p>Its whole state is the content of its mailbox:
 *
 * <pre>
 * null        idle and awake    to a seat (recruiter), or to ASLEEP (worker)
 * ASLEEP      idle and parked   to a seat (recruiter, who then unparks), or to RETIRED (worker)
 * a seat      offered           to seat.taken (worker), or back to null (recruiter)
 * seat.taken  working           to null (worker), which also tells the recruiter that the work is done
 * </pre>
 *
 * <p>No wake-up is lost: the worker parks only while the mailbox says ASLEEP, and whoever replaces ASLEEP unparks it
 * afterwards. No seat is filled twice: taking and withdrawing are compare-and-sets from the same content. A recruiter
 * that parks first publishes itself in the seat and then reads the mailbox, while the worker first clears the mailbox
 * and then reads the seat; all four accesses are volatile, so at least one of the two sees the other.
 */
final class Worker extends Thread {
    private static final Object ASLEEP = new Object();
    private static final Object RETIRED = new Object();
    private static final long SURPLUS_KEEP_ALIVE_NANOS = TimeUnit.SECONDS.toNanos(10);

    final ThreadContext context = new ThreadContext(true);

    private final Mailbox mailbox = new Mailbox();
    private final int index;
    private final boolean surplus;

    /** These two are only hints, so races on them are harmless. */
    private long lingerNanos;

    private boolean lastSeatWasUnnested;

    /** Creates a worker that holds an offer. A surplus one ends when it has been idle for a while. */
    Worker(int index, boolean surplus, Seat offer) {
        super(null, null, "jompe-worker-" + (index + 1), OmpEnvironment.STACK_SIZE, false);
        this.index = index;
        this.surplus = surplus;
        setDaemon(true);
        setContextClassLoader(null);
        mailbox.set(offer);
    }

    /** Offers a seat, and returns false if this worker is not idle. Any thread may call it. */
    boolean offer(Seat seat) {
        Object state = mailbox.get();
        while (state == null || state == ASLEEP) {
            if (mailbox.compareAndSet(state, seat)) {
                if (state == ASLEEP) {
                    try {
                        lingerNanos = seat.team.lingerNanos();
                        LockSupport.unpark(this);
                    } catch (StackOverflowError e) {
                        mailbox.compareAndSet(seat, ASLEEP); // Or this worker would be lost to the pool.
                        throw e;
                    }
                }
                return true;
            }
            state = mailbox.get();
        }
        return false;
    }

    /** Returns whether this worker, if busy, seems to be running tasks outside any team. Any thread may call it. */
    boolean isHelpingWithTasks() {
        return mailbox.get() instanceof Seat offered ? offered.team.isUnnested() : lastSeatWasUnnested;
    }

    /** Takes an offer back, and returns false if it is too late. Only the recruiter calls it. */
    boolean withdraw(Seat seat) {
        return mailbox.get() == seat && mailbox.compareAndSet(seat, null);
    }

    /** Waits until this worker has taken the seat and left it again. Only the recruiter calls it. */
    void awaitDone(Seat seat, long spinNanos) {
        if (mailbox.spinWhile(seat, spinNanos) && mailbox.spinWhile(seat.taken, spinNanos)) {
            return;
        }
        boolean interrupted = false;
        seat.waiter = Thread.currentThread();
        for (Object state = mailbox.get(); state == seat || state == seat.taken; state = mailbox.get()) {
            LockSupport.park(seat);
            interrupted |= Thread.interrupted();
        }
        seat.waiter = null;
        Spin.restoreInterrupt(interrupted);
    }

    @Override
    public void run() {
        while (true) {
            Object state = mailbox.get();
            if (state == RETIRED) {
                WorkerPool.remove(index);
                return;
            }
            if (state instanceof Seat seat) {
                if (lastSeatWasUnnested != seat.team.isUnnested()) {
                    lastSeatWasUnnested = seat.team.isUnnested();
                }
                if (mailbox.compareAndSet(seat, seat.taken)) {
                    fill(seat);
                }
            } else if (!mailbox.spinWhile(null, lingerNanos) && mailbox.compareAndSet(null, ASLEEP)) {
                sleepUntilOffered();
            }
        }
    }

    private void fill(Seat seat) {
        Team team = seat.team;
        try {
            if (lingerNanos != team.lingerNanos()) {
                lingerNanos = team.lingerNanos();
            }
            if (getContextClassLoader() != team.classLoader()) {
                setContextClassLoader(team.classLoader());
            }
            context.cpu().takeSeat(team.isCharging());
            team.fill(seat, context);
            team.charge(context);
        } catch (Throwable failure) {
            team.fail(failure);
        } finally {
            Thread.interrupted(); // One construct's interrupt must not reach the next.
            mailbox.set(null);
            LockSupport.unpark(seat.waiter);
        }
    }

    private void sleepUntilOffered() {
        setContextClassLoader(null); // An idle pool keeps no application alive.
        long deadline = System.nanoTime() + SURPLUS_KEEP_ALIVE_NANOS;
        while (mailbox.get() == ASLEEP) {
            Thread.interrupted();
            if (!surplus) {
                LockSupport.park(this);
            } else if (deadline - System.nanoTime() > 0) {
                LockSupport.parkNanos(this, deadline - System.nanoTime());
            } else {
                mailbox.compareAndSet(ASLEEP, RETIRED);
            }
        }
    }
}
