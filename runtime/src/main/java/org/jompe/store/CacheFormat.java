package org.jompe.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jompe.optimizer.Bounds;
import org.jompe.optimizer.Learned;

/** The cache as JSON, with a line for each lesson. */
final class CacheFormat {
    private static final String FORMAT = "jompe-cache";

    /** Rises when a field changes its meaning or goes away, the e-optimizer's included. */
    private static final int VERSION = Learned.VERSION;

    private static final String SIGNATURE = "{\"format\":\"" + FORMAT + "\"";
    private static final int HEAD_BYTES = 256;

    /** What an editor or a crash may put among the first bytes. */
    private static final Pattern PADDING = Pattern.compile("[\\s\\x00\\uFEFF]");

    /** What a later version of Jompe writes after this need not be JSON. */
    private static final Pattern VERSIONED = Pattern.compile(Pattern.quote(SIGNATURE) + ",\"version\":(\\d{1,9})");

    private CacheFormat() {}

    /** The file is a cache, but cannot be read. */
    static final class DamagedException extends IOException {
        private static final long serialVersionUID = 1;

        DamagedException(String cause) {
            super(cause);
        }
    }

    /**
     * Returns the lessons of a file. A blank one has none.
     *
     * @throws DamagedException if it is this version's cache, or the remains of one
     * @throws IOException if it is anything else
     */
    static List<Lesson> decode(byte[] bytes) throws IOException {
        JsonValue root;
        try {
            root = JsonValue.parse(bytes);
        } catch (IOException e) {
            throw unreadable(bytes, e);
        }
        if (!FORMAT.equals(root.get("format").value())) {
            if (head(bytes).isEmpty() && root.value() == null) {
                return List.of();
            }
            throw foreign();
        }
        try {
            requireKnown(root.get("version").whole());
            return root.get("lessons").elements().stream()
                    .map(lesson -> new Lesson(key(lesson), learned(lesson)))
                    .toList();
        } catch (IllegalArgumentException e) {
            throw new DamagedException(String.valueOf(e.getMessage()));
        }
    }

    private static IOException unreadable(byte[] bytes, IOException failure) throws IOException {
        String head = head(bytes);
        boolean isStump = bytes.length <= HEAD_BYTES && SIGNATURE.startsWith(head);
        if (!head.startsWith(SIGNATURE) && !isStump && !isZeros(bytes)) {
            return foreign();
        }
        Matcher versioned = VERSIONED.matcher(head);
        if (versioned.lookingAt()) {
            requireKnown(Long.parseLong(versioned.group(1)));
        }
        return new DamagedException(
                failure instanceof JsonProcessingException json && json.getLocation() != null
                        ? "it is no longer JSON at line " + json.getLocation().getLineNr()
                        : String.valueOf(failure.getMessage()));
    }

    private static String head(byte[] bytes) {
        return PADDING.matcher(new String(bytes, 0, Math.min(bytes.length, HEAD_BYTES), UTF_8))
                .replaceAll("");
    }

    private static boolean isZeros(byte[] bytes) {
        return IntStream.range(0, bytes.length).allMatch(i -> bytes[i] == 0);
    }

    private static void requireKnown(long version) throws IOException {
        if (version > VERSION) {
            throw new IOException("a newer Jompe wrote it (version " + version + ")");
        }
        if (version < VERSION) {
            throw new DamagedException("no Jompe writes version " + version);
        }
    }

    private static IOException foreign() {
        return new IOException("it is not a Jompe cache");
    }

    private static Lesson.Key key(JsonValue json) {
        return new Lesson.Key(
                json.get("machine").text(),
                json.get("region").text(),
                json.get("knobs").text(),
                json.get("source").text(),
                (int) json.get("threads").whole(),
                (int) json.get("dials").whole(),
                json.get("counted").flag(),
                json.get("qualityLimit").whole());
    }

    private static Learned learned(JsonValue json) {
        JsonValue bounds = json.get("bounds");
        JsonValue heavyInterval = json.get("heavyInterval");
        return new Learned(
                json.get("subject").text(),
                json.get("searchedQuality").whole(),
                new Bounds(bound(bounds.get("seconds")), bound(bounds.get("watts")), bound(bounds.get("joules"))),
                positions(json.get("choice")),
                json.get("tried").elements().stream()
                        .map(entry -> new Learned.Entry(
                                positions(entry.get("positions")),
                                entry.get("seconds").number(),
                                entry.get("watts").number(),
                                entry.get("weight").number()))
                        .toList(),
                json.get("timeNoise").number(),
                json.get("powerNoise").number(),
                json.get("headroom").number(),
                json.get("paced").flag(),
                json.get("paceSeconds").number(),
                json.get("idleWatts").number(),
                json.get("searchExecutions").whole(),
                heavyInterval.value() == null ? 0 : (int) heavyInterval.whole());
    }

    private static double bound(JsonValue json) {
        return json.value() == null ? Double.POSITIVE_INFINITY : json.number();
    }

    private static List<Integer> positions(JsonValue json) {
        return json.elements().stream().map(position -> (int) position.whole()).toList();
    }

    static String encode(List<Lesson> lessons) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = Json.FACTORY.createGenerator(text)) {
            json.writeStartObject();
            json.writeStringField("format", FORMAT);
            json.writeNumberField("version", VERSION);
            json.writeArrayFieldStart("lessons");
            for (Lesson lesson : lessons) {
                json.writeStartObject();
                write(json, lesson.key());
                write(json, lesson.learned());
                json.writeEndObject();
                json.writeRaw('\n');
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        return text + "\n";
    }

    private static void write(JsonGenerator json, Lesson.Key key) throws IOException {
        json.writeStringField("region", key.region());
        json.writeStringField("machine", key.machine());
        json.writeStringField("knobs", key.knobs());
        json.writeStringField("source", key.source());
        json.writeNumberField("threads", key.threads());
        json.writeNumberField("dials", key.dials());
        json.writeBooleanField("counted", key.counted());
        json.writeNumberField("qualityLimit", key.qualityLimit());
    }

    private static void write(JsonGenerator json, Learned learned) throws IOException {
        json.writeStringField("subject", learned.subject());
        json.writeNumberField("searchedQuality", learned.qualityLimit());
        json.writeObjectFieldStart("bounds");
        writeBound(json, "seconds", learned.bounds().seconds());
        writeBound(json, "watts", learned.bounds().watts());
        writeBound(json, "joules", learned.bounds().joules());
        json.writeEndObject();
        writePositions(json, "choice", learned.choice());
        json.writeNumberField("timeNoise", learned.timeNoise());
        json.writeNumberField("powerNoise", learned.powerNoise());
        json.writeNumberField("headroom", learned.headroom());
        json.writeBooleanField("paced", learned.paced());
        json.writeNumberField("paceSeconds", learned.paceSeconds());
        json.writeNumberField("idleWatts", learned.idleWatts());
        json.writeNumberField("searchExecutions", learned.searchExecutions());
        json.writeNumberField("heavyInterval", learned.heavyInterval());
        json.writeArrayFieldStart("tried");
        for (Learned.Entry entry : learned.entries()) {
            json.writeStartObject();
            writePositions(json, "positions", entry.positions());
            json.writeNumberField("seconds", entry.seconds());
            json.writeNumberField("watts", entry.watts());
            json.writeNumberField("weight", entry.weight());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** JSON has no infinity. No bound is left out, and one that nothing can meet is 0. */
    private static void writeBound(JsonGenerator json, String name, double bound) throws IOException {
        if (bound < Double.POSITIVE_INFINITY) {
            json.writeNumberField(name, Math.max(0, bound));
        }
    }

    private static void writePositions(JsonGenerator json, String name, List<Integer> positions) throws IOException {
        json.writeArrayFieldStart(name);
        for (int position : positions) {
            json.writeNumber(position);
        }
        json.writeEndArray();
    }
}
