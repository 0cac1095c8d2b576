package org.jompe.report;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.PrettyPrinter;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jompe.optimizer.Findings;
import org.jompe.platform.meter.Source;
import org.jompe.store.Json;
import org.jompe.tuning.Energy;
import org.jompe.tuning.History;
import org.jompe.tuning.RegionSummary;
import org.jompe.tuning.Setting;
import org.jspecify.annotations.Nullable;

/** Writes a snapshot as JSON. A figure that is unknown, infinite or does not apply is {@code null}. */
final class JsonReport {
    private static final PrettyPrinter LINES = new MinimalPrettyPrinter() {
        private static final long serialVersionUID = 1;

        @Override
        public void beforeArrayValues(JsonGenerator json) throws IOException {
            json.writeRaw("\n        ");
        }

        @Override
        public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
            json.writeRaw(",\n        ");
        }
    };

    private final JsonGenerator json;

    private JsonReport(JsonGenerator json) {
        this.json = json;
    }

    static String of(Snapshot snapshot) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = Json.FACTORY.createGenerator(text).useDefaultPrettyPrinter()) {
            new JsonReport(json).writeProcess(snapshot);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.append('\n').toString();
    }

    private void writeProcess(Snapshot snapshot) throws IOException {
        json.writeStartObject();
        json.writeStringField("format", ReportFile.FORMAT.name());
        json.writeNumberField("version", ReportFile.FORMAT.version());
        writeNumber("elapsedSeconds", snapshot.elapsedSeconds());
        writeNumber("cpuSeconds", snapshot.cpuSeconds());
        writeEnergy(snapshot.energy().joules(), List.of(snapshot.energy()));
        json.writeObjectFieldStart("figures");
        for (Map.Entry<String, Double> figure : snapshot.figures().entrySet()) {
            writeNumber(figure.getKey(), figure.getValue());
        }
        json.writeEndObject();
        json.writeArrayFieldStart("regions");
        for (RegionSummary region : snapshot.regions()) {
            writeRegion(region);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("notes");
        for (String note : snapshot.notes()) {
            json.writeString(note);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void writeRegion(RegionSummary region) throws IOException {
        json.writeStartObject();
        json.writeStringField("place", region.place());
        json.writeStringField("name", region.name());
        json.writeStringField("objective", region.objective());
        json.writeNumberField("executions", region.executions());
        json.writeNumberField("failures", region.failures());
        writeNumber("seconds", region.seconds());
        writeNumber("cpuSeconds", region.cpuSeconds());
        writeEnergy(region.joules(), region.energy());
        json.writeArrayFieldStart("bounds");
        for (RegionSummary.Bound bound : region.bounds()) {
            json.writeStartObject();
            json.writeStringField("constraint", bound.constraint().toString());
            writeNumber("value", bound.value());
            json.writeNumberField("kept", bound.kept());
            json.writeNumberField("missed", bound.missed());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeBooleanField("feasible", !region.choice().outOfReach());
        json.writeBooleanField("settled", region.choice().settled());
        writeConfiguration(region.choice().setting());
        writeSearch(region.history());
        json.writeEndObject();
    }

    private void writeSearch(@Nullable History history) throws IOException {
        if (history == null) {
            json.writeNullField("search");
            return;
        }
        Findings findings = history.findings();
        json.writeObjectFieldStart("search");
        writeSource(history.source());
        json.writeBooleanField("fromCache", history.fromCache());
        writeCount("settledAfter", history.settledAfter(), 0);
        writeNumber("decidingSeconds", history.decidingSeconds());
        writeSaving("energySaving", findings.energySaving());
        writeSaving("timeSaving", findings.timeSaving());
        json.writeArrayFieldStart("tried");
        for (Findings.Tried tried : findings.tried()) {
            PrettyPrinter layout = startLine();
            writeConfiguration(history.setting(tried.configuration()));
            json.writeNumberField("executions", tried.executions());
            writeNumber("seconds", tried.seconds());
            writeNumber("watts", tried.watts());
            writeNumber("joules", tried.joules());
            writeNumber("secondsError", tried.secondsError());
            writeNumber("joulesError", tried.joulesError());
            json.writeBooleanField("keepsBounds", tried.keepsBounds());
            endLine(layout);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("timeline");
        for (Findings.Span span : findings.timeline()) {
            PrettyPrinter layout = startLine();
            json.writeNumberField("firstExecution", span.firstExecution());
            json.writeNumberField("executions", span.executions());
            json.writeStringField(
                    "phase", span.phase().name().toLowerCase(Locale.ROOT).replace('_', '-'));
            writeConfiguration(history.setting(span.configuration()));
            writeNumber("seconds", span.seconds());
            writeNumber("joules", span.joules());
            endLine(layout);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    /** Starts an element on a line of its own, since these make up most of a report. Returns the layout to go back to. */
    private PrettyPrinter startLine() throws IOException {
        PrettyPrinter layout = json.getPrettyPrinter();
        json.setPrettyPrinter(LINES).writeStartObject();
        return layout;
    }

    private void endLine(PrettyPrinter layout) throws IOException {
        json.writeEndObject();
        json.setPrettyPrinter(layout);
    }

    private void writeSaving(String name, Findings.@Nullable Saving saving) throws IOException {
        if (saving == null) {
            json.writeNullField(name);
            return;
        }
        json.writeObjectFieldStart(name);
        writeNumber("fraction", saving.fraction());
        writeNumber("low", saving.low());
        writeNumber("high", saving.high());
        json.writeEndObject();
    }

    private void writeConfiguration(Setting setting) throws IOException {
        json.writeObjectFieldStart("configuration");
        writeCount("threads", setting.threads(), 1);
        writeNumber("mhz", setting.mhz());
        json.writeObjectFieldStart("knobs");
        for (Map.Entry<String, String> knob : setting.knobs().entrySet()) {
            json.writeStringField(knob.getKey(), knob.getValue());
        }
        json.writeEndObject();
        json.writeObjectFieldStart("params");
        for (RegionSummary.ParamValue param : setting.params()) {
            json.writeObjectField(param.name(), param.value());
        }
        json.writeEndObject();
        json.writeNumberField("quality", setting.quality());
        json.writeEndObject();
    }

    private void writeEnergy(double joules, List<Energy> parts) throws IOException {
        writeNumber("joules", joules);
        json.writeArrayFieldStart("energy");
        for (Energy part : parts) {
            json.writeStartObject();
            writeSource(part.source());
            writeNumber("joules", part.joules());
            writeNumber("ownJoules", part.ownJoules());
            writeNumber("sharedJoules", part.sharedJoules());
            writeNumber("seconds", part.seconds());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeSource(Source source) throws IOException {
        json.writeStringField("source", source.kind().name().toLowerCase(Locale.ROOT));
        json.writeStringField("detail", source.detail());
    }

    /** Writes null for a count below the least that has a meaning. */
    private void writeCount(String name, long count, long least) throws IOException {
        if (count >= least) {
            json.writeNumberField(name, count);
        } else {
            json.writeNullField(name);
        }
    }

    private void writeNumber(String name, double value) throws IOException {
        if (Double.isFinite(value)) {
            json.writeNumberField(name, value);
        } else {
            json.writeNullField(name);
        }
    }
}
