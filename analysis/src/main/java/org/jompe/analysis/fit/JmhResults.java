package org.jompe.analysis.fit;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jompe.analysis.file.JsonFile;
import org.jompe.translator.files.InputException;

/** Reads what JMH writes under {@code -prof energy -rf json}. */
final class JmhResults {
    private static final int MOST_MEGABYTES = 64;
    private static final String HOW = "run JMH with -prof energy -rf json";
    private static final Map<String, Double> JOULES = Map.of("J/op", 1.0, "mJ/op", 1e-3, "uJ/op", 1e-6, "nJ/op", 1e-9);

    private final Path file;
    private final String metric;

    private JmhResults(Path file, String metric) {
        this.file = file;
        this.metric = metric;
    }

    /** Returns the runs, of which at least one has figures for the secondary result with this label. */
    static List<Run> read(Path file, String metric) throws InputException {
        return new JmhResults(file, metric).runs();
    }

    private List<Run> runs() throws InputException {
        JsonNode results = JsonFile.read(file, "JMH's results", MOST_MEGABYTES, HOW);
        if (!results.isArray() || !results.valueStream().allMatch(result -> result.hasNonNull("benchmark"))) {
            throw InputException.at(file, "this is no list of JMH's results; " + HOW);
        }
        List<Run> runs = new ArrayList<>();
        for (JsonNode result : results) {
            runs.add(run(result));
        }
        if (runs.stream().allMatch(run -> run.forks().isEmpty())) {
            throw InputException.at(
                    file, "no benchmark has figures for " + metric + "; " + HOW + ", and heed its warnings");
        }
        return runs;
    }

    private Run run(JsonNode result) throws InputException {
        JsonNode metrics = result.path("secondaryMetrics");
        Run.Subject subject = new Run.Subject(
                result.path("benchmark").asText(),
                result.path("mode").asText("unknown mode"),
                result.path("threads").asInt(1),
                metrics.path("energy.source").path("scoreUnit").asText("of unknown source"),
                metrics.has("energy.idle"));
        Map<String, String> parameters = new TreeMap<>();
        result.path("params").forEachEntry((name, value) -> parameters.put(name, value.asText()));
        return new Run(subject, parameters, metrics.has(metric) ? forks(subject, metrics) : List.of());
    }

    private List<List<Double>> forks(Run.Subject subject, JsonNode metrics) throws InputException {
        JsonNode energy = metrics.path(metric);
        String unit = energy.path("scoreUnit").asText();
        Double joules = JOULES.get(unit);
        if (joules == null) {
            throw InputException.at(
                    file, subject.benchmark() + " has " + metric + " in '" + unit + "', not in joules per operation");
        }
        List<List<JsonNode>> scores = energy.path("rawData")
                .valueStream()
                .map(fork -> fork.valueStream().toList())
                .filter(fork -> !fork.isEmpty())
                .toList();
        // Where a meter failed on the way, the raw data have estimates too, and only the score is of one source.
        long count = scores.stream().mapToLong(List::size).sum();
        if (count == 0 || count > metrics.path("energy.source").path("score").asLong(count)) {
            scores = List.of(List.of(energy.path("score")));
        }
        if (scores.stream().flatMap(List::stream).anyMatch(score -> !Double.isFinite(number(score)))) {
            throw InputException.at(file, subject.benchmark() + " has a figure for " + metric + " that is no number");
        }
        return scores.stream()
                .map(fork -> fork.stream().map(score -> number(score) * joules).toList())
                .toList();
    }

    private static double number(JsonNode score) {
        return score.isNumber() ? score.doubleValue() : Double.NaN;
    }
}
