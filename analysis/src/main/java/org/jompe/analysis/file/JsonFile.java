package org.jompe.analysis.file;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import org.jompe.document.Format;
import org.jompe.translator.files.InputException;

/** A {@link TextFile} that holds one JSON value. Those that Jompe writes begin with their format and its version. */
public final class JsonFile {
    private static final String FORMAT = "format";
    private static final String VERSION = "version";

    private JsonFile() {}

    /** Returns the start of a new value. */
    public static ObjectNode create(Format format) {
        return JsonNodeFactory.instance.objectNode().put(FORMAT, format.name()).put(VERSION, format.version());
    }

    /** Returns a value of this format and version without those two, and refuses any other. */
    public static ObjectNode contentOf(Path file, JsonNode value, Format format, String advice) throws InputException {
        if (!(value instanceof ObjectNode object)
                || !value.path(FORMAT).asText().equals(format.name())) {
            throw InputException.at(file, "this is not a " + format.name() + " file; " + advice);
        }
        if (value.path(VERSION).asInt() != format.version()) {
            throw InputException.at(
                    file,
                    "this is version %s of %s, and this Jompe reads version %s"
                            .formatted(value.get(VERSION), format.name(), format.version()));
        }
        return object.without(List.of(FORMAT, VERSION));
    }

    /** Returns the value. Messages call the file {@code what}, and end with the advice on how to get a sound one. */
    public static JsonNode read(Path file, String what, int mostMegabytes, String advice) throws InputException {
        try {
            return new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(TextFile.read(file, what, mostMegabytes));
        } catch (StreamConstraintsException excess) {
            throw InputException.at(file, "this nests deeper or has longer values than " + what + "; " + advice);
        } catch (JsonProcessingException malformed) {
            JsonLocation place = malformed.getLocation();
            throw InputException.at(
                    file,
                    "line " + place.getLineNr() + ", column " + place.getColumnNr()
                            + " is not part of one whole JSON value; " + advice);
        }
    }
}
