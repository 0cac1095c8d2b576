package org.jompe.translator.files;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.jompe.translator.Diagnostic;

/** Faults that the user has to mend. The message lists them all, ready to print, each starting with its place. */
public final class InputException extends Exception {
    private static final long serialVersionUID = 1;

    private InputException(String message) {
        super(message, null, false, false);
    }

    /** Errors within source files. */
    public static InputException of(List<Diagnostic> diagnostics) {
        return new InputException(
                diagnostics.stream().map(Diagnostic::render).collect(joining()).stripTrailing());
    }

    /** An error about a file or folder as a whole. */
    public static InputException at(Path path, String problem) {
        return new InputException(path + ": error: " + problem);
    }

    /** A failure to read or write at or below a path. */
    public static InputException at(Path path, IOException failure) {
        if (failure instanceof FileSystemException located && located.getFile() != null) {
            return new InputException(located.getFile() + ": error: " + reason(located));
        }
        return at(path, String.valueOf(failure.getMessage()));
    }

    /** Throws the errors as one, if there are any. */
    public static void throwAll(List<InputException> errors) throws InputException {
        if (!errors.isEmpty()) {
            throw new InputException(errors.stream().map(Exception::getMessage).collect(joining("\n")));
        }
    }

    private static String reason(FileSystemException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "a file is in the way";
        }
        return failure.getReason() != null ? failure.getReason() : "cannot be read or written";
    }
}
