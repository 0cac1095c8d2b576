package org.jompe.analysis.profile.agent;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.nio.file.Path;
import java.security.ProtectionDomain;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import jdk.jfr.Recording;
import org.jspecify.annotations.Nullable;

/** The flight recording, which takes a third of a second to start, and so starts only where there is use for it. */
final class Flight implements ClassFileTransformer {
    private static final Duration SAMPLING_INTERVAL = Duration.ofMillis(10);

    private final Instrumentation jvm;
    private final CompletableFuture<Path> destination = new CompletableFuture<>();
    private final CompletableFuture<Recording> recording;
    private final Path file;

    /** The thread is made now, since later it would inherit the group and the rights of one of the program's. */
    private Flight(Path file, Instrumentation jvm) {
        this.file = file;
        this.jvm = jvm;
        recording = CompletableFuture.supplyAsync(() -> start(destination.join()), Agent::startDaemon);
    }

    /** Starts at once if Jompe's runtime is on the program's paths, and else when any class loader brings it. */
    static Flight forRegions(Path file, Instrumentation jvm) {
        Flight flight = new Flight(file, jvm);
        if (ClassLoader.getSystemResource("org/jompe/Omp.class") != null) {
            flight.destination.complete(file);
        } else {
            jvm.addTransformer(flight);
        }
        return flight;
    }

    void sampleStacks() {
        destination.complete(file);
        recording.join().enable("jdk.ExecutionSample").withPeriod(SAMPLING_INTERVAL);
    }

    void awaitIfWanted() {
        if (destination.isDone()) {
            recording.join();
        }
    }

    @Override
    public byte @Nullable [] transform(
            ClassLoader loader, @Nullable String name, Class<?> redefined, ProtectionDomain domain, byte[] code) {
        if (name != null && name.startsWith("org/jompe/tuning/")) {
            destination.complete(file);
            recording.join();
            jvm.removeTransformer(this);
        }
        return null;
    }

    private static Recording start(Path file) {
        Recording recording = new Recording();
        recording.setName("jompe profile");
        recording.enable("org.jompe.Region").withStackTrace();
        recording.disable("org.jompe.Execution");
        recording.disable("org.jompe.Choice");
        try {
            recording.setDestination(file);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        recording.setDumpOnExit(true);
        recording.start();
        return recording;
    }
}
