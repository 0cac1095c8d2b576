package org.jompe.team;

import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicLong;
import org.jompe.platform.host.Binding;
import org.jompe.platform.host.Placement;
import org.jspecify.annotations.Nullable;

/**
 * What a team's workers take over from its encountering thread, and the CPU time that they owe it. That thread writes the
 * fields before it makes an offer, and only if they differ.
 */
final class Heritage extends Padded {
    private final ThreadContext owner;
    private final AtomicLong workerCpuNanos = new AtomicLong();
    private boolean charging;
    private int teamLimit = ThreadContext.NO_LIMIT;
    private Placement placement = Placement.NONE;
    private Binding binding = Binding.NONE;

    /** Weak, because the team outlives the construct and its thread may outlive the application. */
    private WeakReference<@Nullable ClassLoader> classLoader = new WeakReference<>(null);

    Heritage(ThreadContext owner) {
        this.owner = owner;
    }

    /** Returns whether the encountering thread, which alone calls it, is still as it was at the last update. */
    boolean isCurrent() {
        return charging == owner.cpu().isChargingWorkers()
                && teamLimit == owner.teamLimit()
                && placement == owner.placement()
                && classLoader.get() == Thread.currentThread().getContextClassLoader();
    }

    /** Takes note of the encountering thread, which alone calls it. */
    void update(Binding policy) {
        if (binding != policy || !isCurrent()) {
            binding = policy;
            classLoader = new WeakReference<>(Thread.currentThread().getContextClassLoader());
            charging = owner.cpu().isChargingWorkers();
            teamLimit = owner.teamLimit();
            placement = owner.placement();
        }
    }

    /** Binds the encountering thread as the team's first. */
    void placeOwner(int teamSize) {
        if (binding != Binding.NONE) {
            owner.place(placement.forMember(binding, 0, teamSize));
        }
    }

    /** Readies the calling worker for a seat. */
    void passTo(ThreadContext worker, int number, int teamSize) {
        Thread thread = Thread.currentThread();
        ClassLoader loader = classLoader.get();
        if (thread.getContextClassLoader() != loader) {
            thread.setContextClassLoader(loader);
        }
        if (worker.teamLimit() != teamLimit) {
            worker.setTeamLimit(teamLimit);
        }
        worker.cpu().takeSeat(charging);
        worker.place(placement.forMember(binding, number, teamSize));
    }

    /** Adds the CPU time that a worker has not yet charged. Only that worker calls it. */
    void charge(ThreadContext worker) {
        if (charging) {
            workerCpuNanos.addAndGet(worker.cpu().takeUnchargedNanos());
        }
    }

    /** Moves what the workers have charged to the encountering thread, which alone calls it. */
    void collectCharges() {
        if (charging) {
            owner.cpu().addWorkerCpuNanos(workerCpuNanos.getAndSet(0));
        }
    }
}
