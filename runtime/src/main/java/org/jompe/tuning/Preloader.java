package org.jompe.tuning;

import java.lang.invoke.MethodHandles;

/**
 * Loads what the first region needs on another thread, while its caller opens the platform. Class loading is nearly all
 * that the first region costs.
 *
 * <p>The caller may be within a static initialiser, so nothing here may reach the application or the {@link SharedMachine}.
 */
final class Preloader implements Runnable {
    @Override
    public void run() {
        new SystemClock().threadCpuNanos();
        Class<?>[] inOrderOfUse = {
            Region.class,
            Clauses.class,
            Herald.class,
            Totals.class,
            Cadence.class,
            Execution.class,
            Request.class,
            ParamRequest.class,
            Grip.class,
            Stopwatch.class,
            Observation.class,
            Circumstances.class,
            Param.class,
            Layout.class,
            Plan.class,
            Decisions.class,
            Decision.class,
            Values.class,
            Flight.class
        };
        try {
            for (Class<?> type : inOrderOfUse) {
                MethodHandles.lookup().ensureInitialized(type);
            }
        } catch (IllegalAccessException e) {
            throw new AssertionError("they are all of this package", e);
        }
    }
}
