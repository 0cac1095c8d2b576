/** Objectives, knob spaces and search, with no clock, thread or file. It is for Jompe's own modules. */
@SuppressWarnings("module") // They are built after it.
module org.jompe.optimizer {
    requires static transitive org.jspecify;

    exports org.jompe.optimizer to
            org.jompe,
            org.jompe.analysis,
            org.jompe.cli,
            org.jompe.translator;
}
