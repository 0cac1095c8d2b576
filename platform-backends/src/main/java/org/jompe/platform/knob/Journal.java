package org.jompe.platform.knob;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jompe.platform.host.Host;
import org.jompe.platform.os.Sysfs;
import org.jompe.platform.os.Unavailable;

/**
 * The original values of the files that the owner of the system knobs has changed. Only that owner may write or replay it.
 *
 * <pre>
 * jompe-journal 1
 * guardian 4711
 * turned 0----
 * 0 devices/system/cpu/cpufreq/policy0/scaling_governor ondemand
 * 1 class/powercap/intel-rapl:0/constraint_0_power_limit_uw 65000000
 * </pre>
 *
 * <p>Each file is listed under its knob's number. Only the knobs that are turned are replayed: the files of the others
 * are back already, and whatever they hold is someone else's choice.
 *
 * <p>It lies where any user can create files, and root may be the one to replay it. So it is trusted only if nobody
 * else could have written it, and even then it can name nothing but a knob's file within /sys.
 */
final class Journal {
    static final String EXTENSION = "journal";

    static final String HEADER = "jompe-journal 1";
    private static final int HEAD_LINES = 3;
    private static final Pattern ANY_VERSION = Pattern.compile("jompe-journal (\\d+)");
    private static final Pattern HEAD = Pattern.compile(HEADER + "\nguardian (\\d{1,10})\nturned ([\\d-]+)");
    private static final Pattern ENTRY = Pattern.compile(
            "(\\d) (devices/system/cpu/(?:cpufreq(?:/policy\\d+)?|cpu\\d+/cpufreq)/"
                    + "(?:scaling_governor|scaling_setspeed|scaling_max_freq|energy_performance_preference"
                    + "|(?:" + String.join("|", FrequencyDomain.TUNABLE_GOVERNORS) + ")/\\w+)"
                    + "|class/powercap/intel-rapl:[\\p{XDigit}:]+/(?:enabled|constraint_\\d+_power_limit_uw)) ([\\w<>-]{0,64})");

    /** Ten times what 8,192 policies take. */
    private static final long MAX_BYTES = 32 << 20;

    private static final long GUARDIAN_PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** A file, relative to /sys, and its original value. */
    record Entry(int knob, String file, String value) {
        String line() {
            return knob + " " + file + " " + value;
        }
    }

    private final Path sysfs;
    private final Path file;

    Journal(Host host) {
        sysfs = host.sysfs();
        file = Ownership.file(host, EXTENSION);
    }

    Path file() {
        return file;
    }

    private boolean exists() {
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    Entry entry(int knob, Attribute attribute) {
        return new Entry(knob, sysfs.relativize(attribute.file()).toString(), attribute.original());
    }

    void discard() {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            // The next owner then writes the same values again.
        }
    }

    /** Puts every value back and discards the journal, if there is one. Returns how many values that was. */
    int replay() throws IOException {
        List<String> lines = readTrusted();
        if (lines.isEmpty()) {
            return 0;
        }
        Matcher head = HEAD.matcher(String.join("\n", lines.subList(0, Math.min(HEAD_LINES, lines.size()))));
        if (!head.matches()) {
            Matcher version = ANY_VERSION.matcher(lines.get(0));
            boolean isOther = version.matches() && !lines.get(0).equals(HEADER);
            throw refusal(isOther ? "is from another Jompe, which writes version " + version.group(1) : "is damaged");
        }
        Map<Path, String> values = parse(lines.subList(HEAD_LINES, lines.size()), head.group(2));
        awaitGuardian(Long.parseLong(head.group(1)));
        if (exists()) {
            putBack(values);
            discard();
        }
        // A limit shows a moment after it is written, and the caller may be about to read it as the original.
        Sysfs.await(() -> isShown(values), Sysfs.PATIENCE_NANOS);
        return values.size();
    }

    private List<String> readTrusted() throws IOException {
        try {
            Map<String, Object> stat = Files.readAttributes(file, "unix:*", LinkOption.NOFOLLOW_LINKS);
            if (!Objects.equals(stat.get("uid"), ownUid())) {
                throw new Unavailable(
                        file + " belongs to " + stat.get("owner") + ", whose process may have left the machine changed",
                        "as that user: jompe doctor --restore",
                        "or check the machine's settings yourself, then: sudo rm " + file);
            }
            boolean onlyOursToWrite = stat.get("mode") instanceof Integer mode && (mode & 022) == 0;
            boolean bounded = stat.get("size") instanceof Long size && size > 0 && size < MAX_BYTES;
            if (!Objects.equals(stat.get("isRegularFile"), true)
                    || !Objects.equals(stat.get("nlink"), 1)
                    || !onlyOursToWrite
                    || !bounded) {
                throw refusal("is not a file that only Jompe has written");
            }
            return Files.readAllLines(file, StandardCharsets.ISO_8859_1);
        } catch (NoSuchFileException e) {
            return List.of();
        }
    }

    /** Goes by a file of our own making, because a container's user often has no name. */
    private Object ownUid() throws IOException {
        Path draft = createDraft();
        try {
            return Files.getAttribute(draft, "unix:uid");
        } finally {
            Files.delete(draft);
        }
    }

    Path createDraft() throws IOException {
        return Files.createFile(
                file.resolveSibling(file.getFileName() + "." + System.nanoTime()),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    }

    private Map<Path, String> parse(List<String> lines, String turned) throws IOException {
        Map<Path, String> values = new LinkedHashMap<>();
        for (String line : lines) {
            Matcher entry = ENTRY.matcher(line);
            Path target = entry.matches() ? sysfs.resolve(entry.group(2)) : null;
            if (target == null || (Files.exists(target) && !target.toRealPath().startsWith(sysfs.toRealPath()))) {
                throw refusal("names something that is not a knob, on line " + (HEAD_LINES + 1 + lines.indexOf(line)));
            }
            if (turned.contains(entry.group(1))) {
                values.put(target, entry.group(3));
            }
        }
        return values;
    }

    /** The last owner's guardian may be at work, and would undo the first writes of the next. */
    private void awaitGuardian(long pid) {
        Optional<ProcessHandle> guardian = pid == Guardian.NONE ? Optional.empty() : ProcessHandle.of(pid);
        // One that has ended, but has not been reaped, has no command any more.
        Sysfs.await(
                () -> !exists()
                        || guardian.flatMap(process -> process.info().command()).isEmpty(),
                GUARDIAN_PATIENCE_NANOS);
    }

    private void putBack(Map<Path, String> values) throws IOException {
        IOException failure = null;
        for (Map.Entry<Path, String> value : values.entrySet()) {
            try {
                Sysfs.write(value.getKey(), value.getValue());
            } catch (IOException e) {
                // Once its governor is back, scaling_setspeed refuses writes and reads as it did.
                failure = Sysfs.hint(value.getKey()).equals(value.getValue()) ? failure : e;
            }
        }
        if (failure != null) {
            throw refusal("could not be replayed in full: " + failure.getMessage());
        }
    }

    private static boolean isShown(Map<Path, String> values) {
        return values.entrySet().stream()
                .allMatch(value -> Sysfs.hint(value.getKey()).equals(value.getValue()));
    }

    private Unavailable refusal(String reason) {
        return new Unavailable(file + " " + reason, "check the machine's settings or reboot, then delete " + file);
    }
}
