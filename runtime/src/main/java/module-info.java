/** OpenMP for Java, with energy objectives. People use {@link org.jompe} and {@link org.jompe.embed}. */
module org.jompe {
    requires static jdk.jfr;
    requires transitive org.jompe.annotations;
    requires com.fasterxml.jackson.core;
    requires java.management;
    requires org.jompe.document;
    requires org.jompe.optimizer;
    requires org.jompe.platform;

    exports org.jompe;
    exports org.jompe.embed;

    // For translated code alone.
    exports org.jompe.lowered;
}
