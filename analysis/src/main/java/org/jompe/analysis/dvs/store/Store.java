package org.jompe.analysis.dvs.store;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jompe.analysis.file.JsonFile;
import org.jompe.analysis.file.ResultFile;
import org.jompe.document.Format;
import org.jompe.translator.files.InputException;

/**
 * A record as a JSON file that names its format and version.
 *
 * @param writer the command that makes such files
 */
public record Store<T>(Class<T> type, Format format, String writer) {
    private static final int MOST_MEGABYTES = 256;

    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .build();

    /** Writes the file. One of the user's own that stands there is moved aside, with a note. */
    public void write(Path file, T value, Consumer<String> notes) throws InputException {
        JsonNode root = JsonFile.create(format).setAll(JSON.<ObjectNode>valueToTree(value));
        ResultFile.write(file, format, root.toPrettyString() + "\n", notes);
    }

    /** Reads the file. */
    public T read(Path file) throws InputException {
        String advice = "`" + writer + "` writes one";
        if (Files.notExists(file)) {
            throw InputException.at(file, "no such file; " + advice);
        }
        JsonNode root = JsonFile.read(file, "a " + format.name() + " file", MOST_MEGABYTES, advice);
        try {
            return JSON.treeToValue(JsonFile.contentOf(file, root, format, advice), type);
        } catch (JsonProcessingException damage) {
            throw InputException.at(file, describe(damage) + "; run `" + writer + "` again");
        }
    }

    private static String describe(JsonProcessingException damage) {
        List<JsonMappingException.Reference> steps =
                damage instanceof JsonMappingException mapping ? mapping.getPath() : List.of();
        String path = steps.stream()
                .map(step -> "/" + (step.getFieldName() != null ? step.getFieldName() : step.getIndex()))
                .collect(Collectors.joining());
        String cause = damage.getCause() instanceof IllegalArgumentException bad
                ? bad.getMessage()
                : "a value is missing or wrong";
        return cause + (path.isEmpty() ? "" : " at " + path);
    }
}
