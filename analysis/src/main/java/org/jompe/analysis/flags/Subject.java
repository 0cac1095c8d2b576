package org.jompe.analysis.flags;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jompe.translator.files.InputException;

/** All that must stay the same for old runs to count beside new ones. */
final class Subject {
    private static final Pattern CODE = Pattern.compile("\\.(class|jar|java|jmod)$");

    /** A class path of "." may hold a whole home folder. */
    private static final int MOST_FILES = 100_000;

    private Subject() {}

    /** Returns each thing's name, as a message uses it, with its value or a hash of it. */
    static Map<String, String> of(Program program, Jvm jvm) throws InputException {
        Map<String, String> subject = new LinkedHashMap<>();
        subject.put("command", program.command().toString());
        subject.put("working folder", Path.of("").toAbsolutePath().toString());
        subject.put("JDK", jvm.version());
        subject.put("number of processors", String.valueOf(Runtime.getRuntime().availableProcessors()));
        subject.put("meter", program.meter().source().toString());
        subject.put("set of JVM options", Long.toHexString(hashOfOptions(jvm)));
        subject.put("program's code", Long.toHexString(hashOfCode(program, jvm)));
        Optional<Path> input = program.input().file();
        subject.put("input", input.isPresent() ? checksum(input.get()) : "none");
        subject.put("list of written files", program.written().toString());
        return subject;
    }

    private static long hashOfOptions(Jvm jvm) {
        return jvm.flags().entrySet().stream()
                .filter(flag -> flag.getValue().setByUser())
                .mapToLong(flag -> (flag.getKey() + flag.getValue().value()).hashCode())
                .sum();
    }

    /** Goes by names, sizes and times, nearest files first. */
    private static long hashOfCode(Program program, Jvm jvm) {
        Stream<String> sources = program.command().words().stream().filter(word -> word.endsWith(".java"));
        Deque<File> pending = new ArrayDeque<>();
        Stream.concat(sources, jvm.code().stream()).forEach(path -> pending.add(new File(path).getAbsoluteFile()));
        long hash = 0;
        for (int seen = 0; seen < MOST_FILES && !pending.isEmpty(); seen++) {
            File file = pending.remove();
            if (CODE.matcher(file.getName()).find() && file.isFile()) {
                hash += List.of(file.getPath(), file.length(), file.lastModified())
                        .hashCode();
            } else if (!file.getName().matches("\\.[^.].*") && pending.size() < MOST_FILES) {
                Stream.ofNullable(file.listFiles()).flatMap(Stream::of).sorted().forEach(pending::add);
            }
        }
        return hash;
    }

    private static String checksum(Path file) throws InputException {
        try {
            return Long.toHexString(FileUtils.checksumCRC32(file.toFile()));
        } catch (IOException failure) {
            throw InputException.at(file, failure);
        }
    }
}
