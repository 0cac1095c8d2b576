package org.jompe.analysis.launch;

import java.util.concurrent.CompletableFuture;

/** Keeps this JVM from ending until it is closed, so that what follows a {@link Child} is done after Ctrl-C too. */
public final class Reprieve implements AutoCloseable {
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();

    /** Begins it. */
    public Reprieve() {
        Runtime.getRuntime().addShutdownHook(new Thread(closed::join, "jompe-reprieve"));
    }

    @Override
    public void close() {
        closed.complete(true);
    }
}
