package org.jompe.analysis.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.jompe.translator.files.InputException;

/** A temporary folder for what a {@link Child} is given and leaves, which is gone after {@link #close}. */
public final class Scratch implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 10;

    private final Path folder = Files.createTempDirectory("jompe").toAbsolutePath();
    private final CountDownLatch closed = new CountDownLatch(1);

    /** Makes the folder. */
    public Scratch() throws IOException {}

    /** Returns the fault to report for a failure of any temporary file. */
    public static InputException unusable(IOException failure) {
        return InputException.at(Path.of(System.getProperty("java.io.tmpdir")), failure);
    }

    /** Returns the folder. */
    public Path folder() {
        return folder;
    }

    /** Has a shutdown of this JVM interrupt the calling thread, and clear the folder once that has stopped writing. */
    public void abandonAtShutdown() {
        Thread owner = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> abandon(owner), "jompe-scratch"));
    }

    private void abandon(Thread owner) {
        try {
            if (closed.getCount() > 0) {
                owner.interrupt();
                closed.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
            }
        } catch (InterruptedException stopWaiting) {
            Thread.currentThread().interrupt();
        }
        close();
    }

    @Override
    public void close() {
        FileUtils.deleteQuietly(folder.toFile());
        closed.countDown();
    }
}
