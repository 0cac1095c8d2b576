/** Energy meters and knobs, real and simulated. Start at {@link org.jompe.platform.Platform}. */
@SuppressWarnings("module") // The modules that it exports to are built after it.
module org.jompe.platform {
    requires static transitive org.jspecify;
    requires com.github.oshi;
    requires com.sun.jna;
    requires jdk.management;
    requires org.slf4j;

    exports org.jompe.platform;
    exports org.jompe.platform.cpu;
    exports org.jompe.platform.meter;
    exports org.jompe.platform.simulated;
    exports org.jompe.platform.doctor to
            org.jompe.cli;
    exports org.jompe.platform.host to
            org.jompe,
            org.jompe.cli;
    exports org.jompe.platform.knob to
            org.jompe,
            org.jompe.analysis,
            org.jompe.cli;
    exports org.jompe.platform.os to
            org.jompe,
            org.jompe.cli,
            org.jompe.jmh;
}
