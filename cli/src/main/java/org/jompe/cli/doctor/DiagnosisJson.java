package org.jompe.cli.doctor;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jompe.platform.cpu.CoreType;
import org.jompe.platform.doctor.Diagnosis;
import org.jompe.platform.host.Topology;
import org.jompe.platform.meter.Part;

/** Writes a diagnosis as JSON. */
public final class DiagnosisJson {
    /** Rises when a field changes its meaning or goes away; new fields may come without notice. */
    private static final int FORMAT_VERSION = 1;

    private interface Fields<T> {
        void write(T item) throws IOException;
    }

    private final JsonGenerator json;

    private DiagnosisJson(JsonGenerator json) {
        this.json = json;
    }

    /** Returns one object. */
    public static String of(Diagnosis diagnosis) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text).useDefaultPrettyPrinter()) {
            new DiagnosisJson(json).write(diagnosis);
        }
        return text.toString();
    }

    private void write(Diagnosis diagnosis) throws IOException {
        Topology topology = diagnosis.topology();
        json.writeStartObject();
        json.writeStringField("format", "jompe-doctor");
        json.writeNumberField("version", FORMAT_VERSION);
        json.writeNumberField("cpus", topology.online().size());
        json.writeNumberField("cores", topology.cores());
        writeValues("onlineCpus", topology.online().stream().boxed());
        writeValues("allowedCpus", topology.allowed().stream().boxed());
        writeValues(
                "efficiencyCpus", topology.ofType(CoreType.EFFICIENCY).stream().boxed());
        writeObjects("frequencyDomains", diagnosis.frequencyDomains(), domain -> {
            writeValues("cpus", domain.cpus().stream().boxed());
            writeValues("mhz", domain.mhz().stream().map(mhz -> mhz % 1 == 0 ? (Object) mhz.longValue() : mhz));
            json.writeStringField("driver", domain.driver());
            json.writeStringField("governor", domain.governor());
        });
        json.writeStringField("source", word(diagnosis.source().kind()));
        json.writeStringField("detail", diagnosis.source().detail());
        writeMeters(diagnosis);
        writeObjects("knobs", diagnosis.knobs(), knob -> {
            json.writeStringField("name", knob.name());
            json.writeStringField("needs", word(knob.needs()));
            writeValues("levels", knob.levels().stream());
        });
        writeObjects("missing", diagnosis.missing(), missing -> {
            json.writeStringField("name", missing.name());
            json.writeStringField("reason", missing.reason());
            writeValues("steps", missing.steps().stream());
        });
        json.writeStringField("journal", diagnosis.journal().map(Path::toString).orElse(null));
        json.writeEndObject();
    }

    /** Lists each counter and sensor. Those of a meter in reserve are in no total. */
    private void writeMeters(Diagnosis diagnosis) throws IOException {
        json.writeArrayFieldStart("meters");
        for (Diagnosis.FoundMeter meter : diagnosis.meters()) {
            for (Part part : meter.parts()) {
                json.writeStartObject();
                json.writeStringField("name", part.name());
                json.writeBooleanField("inTotal", part.inTotal() && diagnosis.isInUse(meter));
                json.writeStringField("domain", word(part.domain()));
                json.writeStringField("backEnd", meter.name());
                json.writeNumberField("resolutionSeconds", meter.resolutionSeconds());
                json.writeEndObject();
            }
        }
        json.writeEndArray();
    }

    private <T> void writeObjects(String name, List<T> items, Fields<T> fields) throws IOException {
        json.writeArrayFieldStart(name);
        for (T item : items) {
            json.writeStartObject();
            fields.write(item);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeValues(String name, Stream<?> values) throws IOException {
        json.writeArrayFieldStart(name);
        for (Object value : values.toList()) {
            json.writeObject(value);
        }
        json.writeEndArray();
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
