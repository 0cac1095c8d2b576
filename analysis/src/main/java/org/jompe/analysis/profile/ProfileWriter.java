package org.jompe.analysis.profile;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jompe.analysis.file.JsonFile;
import org.jompe.document.Format;

/** Writes a profile as JSON: the rankings for scripts, and then the traces, from which {@link ProfileReader} works. */
public final class ProfileWriter {
    /** The format that the JSON and the page name. */
    public static final Format FORMAT = new Format("jompe-profile", 1);

    private final Profile profile;
    private final ObjectNode root = JsonFile.create(FORMAT);

    private ProfileWriter(Profile profile) {
        this.profile = profile;
    }

    /** Returns the text of the file. */
    public static String jsonOf(Profile profile) {
        ProfileWriter writer = new ProfileWriter(profile);
        writer.addRun();
        writer.addRankings();
        writer.addTraces();
        return writer.root.toPrettyString() + "\n";
    }

    private void addRun() {
        Run run = profile.run();

        root.put("command", run.command()).put("javaVersion", run.javaVersion());
        root.put("restriction", profile.restriction());
        root.put("source", run.sourceKind()).put("sourceDetail", run.source().detail());
        root.put("seconds", run.seconds()).put("samples", profile.samples());
        put(root, profile.total());
        run.notes().forEach(root.putArray("notes")::add);
        run.sourceHints().forEach(root.putArray("sourceHints")::add);
        ObjectNode parts = root.putObject("parts");
        Map<Part, Cost> costs = profile.parts();
        for (Part part : Part.values()) {
            put(parts.putObject(part.key), costs.getOrDefault(part, Cost.NONE));
        }
    }

    private void addRankings() {
        addRanking(
                "regions",
                profile.regions(),
                (json, region) -> json.put("name", region.name()).put("place", region.place()));
        addRanking("methods", profile.methods(), (json, method) -> json.put("name", method.name()));
        addRanking(
                "lines",
                profile.lines(),
                (json, line) -> json.put("method", line.name()).put("line", line.line()));
    }

    private <T> void addRanking(String key, List<Ranked<T>> ranking, BiConsumer<ObjectNode, T> describe) {
        ArrayNode rows = root.putArray(key);
        for (Ranked<T> row : ranking) {
            ObjectNode json = rows.addObject();
            describe.accept(json, row.item());
            put(json, row.own()).put("totalJoules", row.total().joules());
        }
    }

    private void addTraces() {
        Map<Region, Integer> regions = new HashMap<>();
        profile.regions().forEach(row -> regions.put(row.item(), regions.size()));
        Map<Frame, Integer> numbers = new LinkedHashMap<>();
        ArrayNode frames = root.putArray("frames");
        ArrayNode traces = root.putArray("traces");
        for (Trace trace : profile.traces()) {
            ObjectNode json = traces.addObject();
            ArrayNode path = json.putArray("frames");
            trace.frames().forEach(frame -> path.add(numbers.computeIfAbsent(frame, first -> numbers.size())));
            trace.regions().stream().map(regions::get).forEach(json.putArray("regions")::add);
            put(json.put("samples", trace.samples()), trace.cost());
        }
        for (Frame frame : numbers.keySet()) {
            frames.addObject()
                    .put("class", frame.type())
                    .put("method", frame.method())
                    .put("line", frame.line());
        }
    }

    private ObjectNode put(ObjectNode json, Cost cost) {
        json.put("joules", cost.joules());
        if (profile.run().tellsMemory()) {
            json.put("processorJoules", cost.processorJoules()).put("memoryJoules", cost.memoryJoules());
        }
        return json.put("cpuSeconds", cost.cpuSeconds());
    }
}
