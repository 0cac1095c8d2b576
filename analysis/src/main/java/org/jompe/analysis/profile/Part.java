package org.jompe.analysis.profile;

/** The parts that a profile's joules fall into. Each joule is in one. */
public enum Part {
    METHODS("methods", "Methods"),
    GC("gc", "Garbage collector"),
    JIT("jit", "JIT compiler"),
    JVM("jvm", "Other JVM threads"),
    PROFILER("profiler", "Profiler"),
    /** CPU time of the process that no sample explains. */
    UNATTRIBUTED("unattributed", "Unattributed"),
    OTHER_PROCESSES("otherProcesses", "Other processes"),
    IDLE("idle", "Idle power");

    /** Its name in a saved profile. */
    final String key;

    /** Its name for people. */
    public final String label;

    Part(String key, String label) {
        this.key = key;
        this.label = label;
    }
}
