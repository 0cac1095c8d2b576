package org.jompe.tuning;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;
import org.jompe.platform.meter.Source;
import org.jspecify.annotations.Nullable;

/** Touch this class only if {@link Flight#isOn}. */
@Name("org.jompe.Execution")
@Label("Execution")
@Description("An execution of a region whose CPU time and joules were read")
@Category("Jompe")
@StackTrace(false)
final class ExecutionEvent extends Event {
    /** Asking this allocates nothing, once a recording has ended. */
    private static final ExecutionEvent PROBE = new ExecutionEvent();

    @Label("Place")
    String place = "";

    @Label("Region")
    String name = "";

    @Label("Configuration")
    String configuration = "";

    @Label("CPU Time")
    @Timespan
    long cpuTime;

    @Label("Joules")
    double joules;

    @Label("Source of the Joules")
    String source = "";

    @Label("Weight")
    @Description("How many executions this one stands for")
    int weight;

    @Label("Failed")
    boolean failed;

    /** Returns an event that has begun, or null if no recording wants it. */
    static @Nullable ExecutionEvent start() {
        if (!PROBE.isEnabled()) {
            return null;
        }
        ExecutionEvent event = new ExecutionEvent();
        event.begin();
        return event;
    }

    void finish(Decision ran, double cpuSeconds, double joules, Source source, int weight, boolean failed) {
        end();
        if (shouldCommit()) {
            this.place = ran.plan.clauses.place();
            this.name = ran.plan.clauses.name();
            this.configuration = ran.plan.layout.describe(ran).toString();
            this.cpuTime = Math.round(cpuSeconds * 1e9);
            this.joules = joules;
            this.source = source.toString();
            this.weight = weight;
            this.failed = failed;
            commit();
        }
    }
}
