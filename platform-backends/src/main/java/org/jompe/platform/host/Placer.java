package org.jompe.platform.host;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Applies placements to one thread, and gives it its own affinity and clamp back. Only that thread may call its methods.
 *
 * <p>JNA is loaded by the first placement other than {@link Placement#NONE}. Where it cannot be, which one
 * line on stderr says, and on a virtual thread, which would move its carrier, placements are remembered and have no effect.
 */
public final class Placer {
    private static final ThreadLocal<Placer> OF_THREAD = new ThreadLocal<>();
    private static final AtomicBoolean WARNED = new AtomicBoolean();

    private final Scheduler scheduler;
    private final boolean isVirtual;
    private Placement placement = Placement.NONE;

    /** What the thread had before it was placed, or null while that is what it has. */
    private @Nullable CpuSet ownCpus;

    private Scheduler.@Nullable Clamp ownClamp;
    private @Nullable Heirs heirs;

    /** The placement is only the creator's, who may since have taken it back from this thread as from any heir. */
    private boolean isInherited;

    /** Creates a placer that acts through this scheduler, for a thread to {@link #install}. */
    public Placer(Scheduler scheduler) {
        this(scheduler, false);
    }

    private Placer(Scheduler scheduler, boolean isVirtual) {
        this.scheduler = scheduler;
        this.isVirtual = isVirtual;
    }

    /** Returns the calling thread's placer, which it may keep. */
    public static Placer ofCurrentThread() {
        Placer placer = OF_THREAD.get();
        if (placer == null) {
            placer = create();
            OF_THREAD.set(placer);
        }
        return placer;
    }

    /** Returns a new placer for the calling thread, which leaves nothing in its thread-locals. */
    public static Placer create() {
        // Thread.isVirtual is newer than Java 17.
        return new Placer(
                LinuxScheduler.INSTANCE,
                Thread.currentThread().getClass().getName().equals("java.lang.VirtualThread"));
    }

    /**
     * Returns the placer for a thread that this one is about to start. The kernel
     * starts a thread with its creator's present settings, which it would otherwise take for its own.
     */
    public Placer forNewThread() {
        Placer placer = new Placer(scheduler);
        if (!isVirtual) {
            placer.placement = placement;
            placer.ownCpus = ownCpus;
            placer.ownClamp = ownClamp;
            placer.isInherited = placement != Placement.NONE;
        }
        return placer;
    }

    /** Makes this the calling thread's placer. */
    public void install() {
        OF_THREAD.set(this);
    }

    /** Returns the scheduler that it acts through. */
    public Scheduler scheduler() {
        return scheduler;
    }

    /** Returns the placement last applied. */
    public Placement placement() {
        return placement;
    }

    /** Places the thread, within its own affinity and clamp. If it has that placement, this makes no call. */
    public void apply(Placement next) {
        if (next != placement || isInherited) {
            change(next);
        }
    }

    private void change(Placement next) {
        if (!isVirtual && canPlace()) {
            freeHeirs();
            heirs().setPlaced(next != Placement.NONE);
            if (isInherited || !next.cpus().equals(placement.cpus())) {
                move(next.cpus());
            }
            if (isInherited || next.clamp() != placement.clamp()) {
                clamp(next.clamp());
            }
        }
        placement = next;
        isInherited = false;
    }

    /** Gives this thread's own settings to the new threads that have its placed ones. */
    private void freeHeirs() {
        for (int id : heirs().takeNew()) {
            Scheduler heir = scheduler.ofThread(id);
            if (ownCpus != null && scheduler.affinity().equals(heir.affinity())) {
                heir.setAffinity(ownCpus);
            }
            if (ownClamp != null && Objects.equals(scheduler.clamp(), heir.clamp())) {
                heir.setMaxUtilisation(ownClamp.max());
            }
        }
    }

    private Heirs heirs() {
        if (heirs == null) {
            heirs = new Heirs();
        }
        return heirs;
    }

    /** Knobs are offered only where this holds, so it fails only for a program that asks for binding. */
    private boolean canPlace() {
        try {
            scheduler.require();
            return true;
        } catch (IOException e) {
            if (!WARNED.getAndSet(true)) {
                System.err.println("jompe: threads are not bound to processors: " + e.getMessage());
            }
            return false;
        }
    }

    private void move(List<Integer> cpus) {
        CpuSet own = ownCpus != null ? ownCpus : scheduler.affinity();
        CpuSet wanted = CpuSet.of(cpus.stream().mapToInt(Integer::intValue)).and(own);
        scheduler.setAffinity(wanted.isEmpty() ? own : wanted);
        ownCpus = cpus.isEmpty() ? null : own;
    }

    private void clamp(int utilisation) {
        Scheduler.Clamp own = ownClamp != null ? ownClamp : scheduler.clamp();
        if (own != null) {
            scheduler.setMaxUtilisation(Math.max(own.min(), Math.min(own.max(), utilisation)));
            ownClamp = utilisation == Placement.UNCLAMPED ? null : own;
        }
    }
}
