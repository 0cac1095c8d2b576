package org.jompe.analysis.flags;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jompe.analysis.file.JsonFile;
import org.jompe.document.Format;
import org.jompe.translator.files.InputException;

/**
 * A journal in JSON Lines: a header, then a line for each run. It only grows, so an interruption can tear no more than
 * its last line, which is then dropped. It is locked while it is open.
 */
final class JournalFile implements Journal, AutoCloseable {
    private static final Format FORMAT = new Format("jompe-flag-runs", 1);
    private static final int MOST_BYTES = 256 << 20;
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Path file;
    private final FileChannel channel;
    private final Map<String, List<Run>> rounds = new HashMap<>();
    private long seed;

    private JournalFile(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Opens or creates a file. {@link #resume} or {@link #begin} comes next. */
    static JournalFile open(Path file) throws InputException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw InputException.at(file, "a study's runs are kept in a regular file, and this is none");
        }
        try {
            FileChannel channel = FileChannel.open(file, CREATE, READ, WRITE);
            if (channel.tryLock() == null) {
                channel.close();
                throw InputException.at(file, "another study is using this file");
            }
            return new JournalFile(file, channel);
        } catch (IOException failure) {
            throw InputException.at(file, failure);
        }
    }

    /** Reads the runs, or starts a new file. If they are of another subject, returns what has changed instead. */
    Optional<String> resume(Map<String, String> subject) throws InputException {
        try {
            if (channel.size() == 0) {
                begin(subject);
                return Optional.empty();
            }
            String text = new String(Channels.newInputStream(channel).readNBytes(MOST_BYTES), UTF_8);
            int lastLine = 1 + Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'));
            boolean lacksLineEnd = parse(text.substring(lastLine)).isObject();
            String whole = lacksLineEnd ? text : text.substring(0, lastLine);
            List<String> lines = whole.replaceFirst("^\ufeff", "").lines().toList();
            JsonNode header = JsonFile.contentOf(
                    file, parse(lines.isEmpty() ? "" : lines.get(0)), FORMAT, "it is left alone, so name another");
            if (lines.size() == 1) {
                begin(subject);
                return Optional.empty();
            }
            Optional<String> changed = subject.keySet().stream()
                    .filter(name -> !header.path("subject").path(name).asText().equals(subject.get(name)))
                    .findFirst();
            if (changed.isEmpty()) {
                seed = header.path("seed").asLong();
                for (int i = 1; i < lines.size(); i++) {
                    read(lines.get(i), i + 1);
                }
                channel.truncate(whole.getBytes(UTF_8).length);
                if (lacksLineEnd) {
                    channel.write(UTF_8.encode("\n"));
                }
            }
            return changed;
        } catch (IOException failure) {
            throw InputException.at(file, failure);
        }
    }

    /** Empties the file, for a new study. */
    void begin(Map<String, String> subject) throws InputException {
        seed = ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
        try {
            channel.truncate(0);
        } catch (IOException failure) {
            throw InputException.at(file, failure);
        }
        write(JsonFile.create(FORMAT).put("seed", seed).putPOJO("subject", subject));
    }

    private static JsonNode parse(String line) {
        try {
            return JSON.readTree(line);
        } catch (JsonProcessingException notJson) {
            return JSON.missingNode();
        }
    }

    private void read(String line, int number) throws InputException {
        if (line.isBlank()) {
            return;
        }
        try {
            JsonNode run = parse(line);
            Outcome outcome = run.has("fault")
                    ? new Fault(
                            Fault.Kind.valueOf(run.required("fault").asText()),
                            run.required("detail").asText())
                    : new Sample(positive(run, "seconds"), positive(run, "joules"));
            List<String> options =
                    run.required("flags").valueStream().map(JsonNode::asText).toList();
            remember(run.required("round").asText(), new Run(new FlagSet(options), positive(run, "charge"), outcome));
        } catch (IllegalArgumentException damaged) {
            throw InputException.at(file, "line " + number + " is damaged; delete it and all after it, or the file");
        }
    }

    private static double positive(JsonNode run, String name) {
        double value = run.required(name).doubleValue();
        if (!(value > 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(name);
        }
        return value;
    }

    @Override
    public long seed() {
        return seed;
    }

    @Override
    public List<Run> runsOf(String round) {
        return List.copyOf(rounds.getOrDefault(round, List.of()));
    }

    int runCount() {
        return rounds.values().stream().mapToInt(List::size).sum();
    }

    @Override
    public void append(String round, Run run) throws InputException {
        ObjectNode line = JSON.createObjectNode()
                .put("round", round)
                .putPOJO("flags", run.flags().options())
                .put("charge", run.charge());
        if (run.outcome() instanceof Sample sample) {
            line.put("seconds", sample.seconds()).put("joules", sample.joules());
        } else if (run.outcome() instanceof Fault fault) {
            line.put("fault", fault.kind().name()).put("detail", fault.detail());
        }
        write(line);
        remember(round, run);
    }

    private void remember(String round, Run run) {
        rounds.computeIfAbsent(round, name -> new ArrayList<>()).add(run);
    }

    private void write(ObjectNode line) throws InputException {
        try {
            Channels.newOutputStream(channel).write((JSON.writeValueAsString(line) + "\n").getBytes(UTF_8));
        } catch (IOException failure) {
            throw InputException.at(file, failure);
        }
    }

    @Override
    public void close() throws InputException {
        try {
            channel.close();
        } catch (IOException failure) {
            throw InputException.at(file, failure);
        }
    }
}
