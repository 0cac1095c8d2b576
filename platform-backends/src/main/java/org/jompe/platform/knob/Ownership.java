package org.jompe.platform.knob;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import org.jompe.platform.host.Host;
import org.jompe.platform.os.Sysfs;
import org.jompe.platform.os.Unavailable;

/**
 * The right to turn a machine's system knobs, which one process has at a time. It is a lock on an empty file that all
 * users share, so the kernel takes it back however the process ends.
 */
final class Ownership {
    private final String property;
    private final FileChannel channel;

    private Ownership(String property, FileChannel channel) {
        this.property = property;
        this.channel = channel;
    }

    /**
     * Returns the place for one of a machine's files. All processes must agree on it, so it is not in /tmp, which
     * services often have to themselves, and its name does not depend on where the kernel's /sys is mounted. The name
     * changes with each boot, which puts the machine's settings back by itself.
     */
    static Path file(Host host, String extension) {
        Path sysfs = host.sysfs();
        try {
            sysfs = Sysfs.isLive(sysfs) ? Path.of("/sys") : sysfs.toRealPath();
        } catch (IOException e) {
            // A /sys that is not there has no knobs, and any name will do.
        }
        String boot = Sysfs.hint(Path.of("/proc/sys/kernel/random/boot_id"));
        return host.path("dev/shm")
                .resolve("jompe-" + Integer.toHexString((boot + sysfs).hashCode()) + "." + extension);
    }

    static Ownership claim(Host host) throws IOException {
        Path file = file(host, "lock");
        // Closing a second channel to the file would drop the first one's lock. Every class loader sees a property.
        String property = "org.jompe.platform.owner." + file.getFileName();
        if (System.getProperties().putIfAbsent(property, "true") != null) {
            throw new Unavailable("another runtime in this JVM controls the system knobs");
        }
        try {
            return new Ownership(property, lock(file));
        } catch (IOException e) {
            System.clearProperty(property);
            throw e;
        }
    }

    void release() {
        try {
            channel.close();
        } catch (IOException e) {
            // The descriptor is gone either way, and the lock with it.
        }
        System.clearProperty(property);
    }

    private static FileChannel lock(Path file) throws IOException {
        FileChannel channel = open(file);
        boolean locked = false;
        try {
            locked = channel.tryLock() != null;
        } finally {
            if (!locked) {
                channel.close();
            }
        }
        if (!locked) {
            throw new Unavailable(
                    "another process controls the system knobs, and holds " + file, "wait until it has ended");
        }
        return channel;
    }

    /** Never follows a link and never writes, so whatever another user has put there does no harm. */
    private static FileChannel open(Path file) throws IOException {
        try {
            try {
                Files.setPosixFilePermissions(Files.createFile(file), PosixFilePermissions.fromString("rw-rw-rw-"));
            } catch (FileAlreadyExistsException e) {
                // The file stays for good: deleting it could let two processes lock two files.
            }
            return FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
        } catch (IOException e) {
            throw Sysfs.failure("lock", file, e);
        }
    }
}
