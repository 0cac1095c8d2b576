package org.jompe.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jompe.document.AtomicFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** The files that a command reads, which none of its outputs may replace. */
final class Inputs {
    private final CommandSpec command;
    private final List<Input> inputs = new ArrayList<>();

    private record Input(String role, Path file) {}

    Inputs(CommandSpec command) {
        this.command = command;
    }

    /** Adds a file, if the user gave one. A message calls it by its role. */
    Inputs add(String role, @Nullable Path file) {
        if (file != null) {
            inputs.add(new Input(role, file));
        }
        return this;
    }

    /** Refuses an output that is one of them, however it is spelled or linked. */
    void protectFrom(String option, Path output) {
        for (Input input : inputs) {
            if (isSame(input.file, output)) {
                throw Usage.invalid(command, option, "'" + output + "' is also " + input.role + "; name another file");
            }
        }
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return placeOf(one).equals(placeOf(other)) || Files.isSameFile(one, other);
        } catch (IOException unreachable) {
            return false; // Whatever reads or writes the file will name the cause.
        }
    }

    /** The file need not exist yet. */
    private static Path placeOf(Path file) throws IOException {
        Path target = AtomicFile.targetOf(file).toAbsolutePath();
        return target.resolveSibling(".").toRealPath().resolve(String.valueOf(target.getFileName()));
    }
}
