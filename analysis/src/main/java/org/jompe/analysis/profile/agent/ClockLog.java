package org.jompe.analysis.profile.agent;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** The file of CPU clocks: some system properties, then each tick after the clocks that it read, then an end mark. */
public final class ClockLog {
    private static final List<String> PROPERTIES = List.of("java.vm.version", "java.class.path", "jdk.module.path");
    private static final int CLOCK = 1;
    private static final int TICK = 2;
    private static final int END = 3;

    /** A tick is written in one piece, so that one which runs out of memory leaves no half. */
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();

    private final DataOutputStream out = new DataOutputStream(pending);
    private final OutputStream file;
    private final long epochOffset = ChronoUnit.NANOS.between(Instant.EPOCH, Instant.now()) - System.nanoTime();

    /** Is told what a file holds. */
    public interface Reader {
        /** Takes a system property, which is empty if it is not set. */
        void property(String name, String value);

        /**
         * Takes a thread that was first seen at the coming tick, had run since the last, or was gone.
         *
         * @param id a Java thread's, or 0 for one of the JVM's own
         * @param name empty for a Java thread that was seen before
         */
        void clock(long id, String name, long cpuNanos, boolean gone);

        /**
         * Takes the moment at which the clocks were read.
         *
         * @param time in nanoseconds since the epoch
         * @param nanoTime the same by the clock that all processes share
         */
        void tick(long time, long nanoTime, long processCpuNanos);
    }

    ClockLog(Path path) throws IOException {
        file = new FileOutputStream(path.toFile()); // Unlike a channel, it survives an interrupt.
        for (String name : PROPERTIES) {
            writeText(System.getProperty(name, ""));
        }
        pending.writeTo(file);
    }

    void beginTick() {
        pending.reset();
    }

    void clock(long id, String name, long cpuNanos, boolean gone) throws IOException {
        out.write(CLOCK);
        out.writeLong(id);
        writeText(name);
        out.writeLong(cpuNanos);
        out.writeBoolean(gone);
    }

    void endTick(long processCpuNanos) throws IOException {
        long nanoTime = System.nanoTime();
        out.write(TICK);
        out.writeLong(epochOffset + nanoTime);
        out.writeLong(nanoTime);
        out.writeLong(processCpuNanos);
        pending.writeTo(file);
    }

    void end() throws IOException {
        file.write(END);
    }

    /** Reads a file, and returns false if there is none, or its JVM did not shut down in order. */
    public static boolean read(Path path, Reader reader) throws IOException {
        try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(path)))) {
            for (String name : PROPERTIES) {
                reader.property(name, readText(in));
            }
            for (int kind = in.readByte(); kind != END; kind = in.readByte()) {
                if (kind == CLOCK) {
                    reader.clock(in.readLong(), readText(in), in.readLong(), in.readBoolean());
                } else {
                    reader.tick(in.readLong(), in.readLong(), in.readLong());
                }
            }
            return true;
        } catch (NoSuchFileException | EOFException unfinished) {
            return false;
        }
    }

    /** Not writeUTF, which a class path may be too long for. */
    private void writeText(String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static String readText(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
    }
}
