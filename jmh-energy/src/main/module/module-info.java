/** A JMH profiler of energy. A module has no unnamed package, so here the profiler goes by its full name. */
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"})
module org.jompe.jmh {
    requires static transitive org.jspecify;
    requires transitive jmh.core;
    requires org.jompe.platform;
    requires jdk.unsupported; // For JMH, which cannot say so itself.

    exports org.jompe.jmh;

    provides org.openjdk.jmh.profile.Profiler with
            org.jompe.jmh.EnergyProfiler;
}
