package org.jompe.analysis.profile;

import static org.jompe.analysis.profile.ProfileWriter.FORMAT;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jompe.analysis.file.JsonFile;
import org.jompe.platform.meter.Source;
import org.jompe.translator.files.InputException;

/** Reads what {@link ProfileWriter} has written. */
public final class ProfileReader {
    private static final int MOST_MEGABYTES = 512;
    private static final String HOW = "save one with: jompe profile -o FILE.json -- java ...";

    private ProfileReader() {}

    /** Reads a file, and refuses one that is damaged or of another version. */
    public static Profile read(Path file) throws InputException {
        JsonNode root = JsonFile.read(file, "a profile", MOST_MEGABYTES, HOW);
        try {
            return profile(JsonFile.contentOf(file, root, FORMAT, HOW));
        } catch (IllegalArgumentException damaged) {
            throw InputException.at(file, "the profile is damaged: " + damaged.getMessage());
        }
    }

    private static Profile profile(JsonNode root) {
        List<Region> regions = list(root, "regions", json -> new Region(text(json, "name"), text(json, "place")));
        List<Frame> frames =
                list(root, "frames", json -> new Frame(text(json, "class"), text(json, "method"), count(json, "line")));
        Map<Part, Cost> rest = new EnumMap<>(Part.class);
        for (Part part : Part.values()) {
            rest.put(part, cost(field(root.path("parts"), part.key, JsonNode::isObject)));
        }
        rest.remove(Part.METHODS);
        List<Trace> traces = list(root, "traces", json -> trace(json, frames, regions));
        return new Profile(run(root), text(root, "restriction"), traces, rest);
    }

    private static Run run(JsonNode root) {
        Source.Kind kind = Stream.of(Source.Kind.values())
                .filter(known -> known.name().equalsIgnoreCase(text(root, "source")))
                .findFirst()
                .orElseThrow(() -> wrong("source"));
        return new Run(
                text(root, "command"),
                text(root, "javaVersion"),
                amount(root, "seconds"),
                new Source(kind, text(root, "sourceDetail")),
                root.has("memoryJoules"),
                list(root, "sourceHints", JsonNode::asText),
                list(root, "notes", JsonNode::asText));
    }

    private static Trace trace(JsonNode json, List<Frame> frames, List<Region> regions) {
        List<Frame> path = references(json, "frames", frames);
        if (path.isEmpty()) {
            throw wrong("frames");
        }
        return new Trace(path, references(json, "regions", regions), count(json, "samples"), cost(json));
    }

    private static <T> List<T> references(JsonNode json, String key, List<T> table) {
        return list(json, key, index -> {
            if (!index.isInt() || index.asInt() < 0 || index.asInt() >= table.size()) {
                throw new IllegalArgumentException("a trace's \"" + key + "\" has " + index + ", which is not listed");
            }
            return table.get(index.asInt());
        });
    }

    private static Cost cost(JsonNode json) {
        double memory = json.has("memoryJoules") ? amount(json, "memoryJoules") : 0;
        return new Cost(amount(json, "cpuSeconds"), amount(json, "joules"), memory);
    }

    private static <T> List<T> list(JsonNode json, String key, Function<JsonNode, T> read) {
        return field(json, key, JsonNode::isArray).valueStream().map(read).toList();
    }

    private static String text(JsonNode json, String key) {
        return field(json, key, JsonNode::isTextual).asText();
    }

    private static int count(JsonNode json, String key) {
        return field(json, key, value -> value.isInt() && value.asInt() >= 0).asInt();
    }

    private static double amount(JsonNode json, String key) {
        return field(json, key, value -> value.isNumber() && value.asDouble() >= 0 && Double.isFinite(value.asDouble()))
                .asDouble();
    }

    private static JsonNode field(JsonNode json, String key, Predicate<JsonNode> isSound) {
        if (!isSound.test(json.path(key))) {
            throw wrong(key);
        }
        return json.path(key);
    }

    private static IllegalArgumentException wrong(String key) {
        return new IllegalArgumentException("\"" + key + "\" is missing, or has a wrong value");
    }
}
