package org.jompe.tmndec;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.jompe.tmndec.picture.Frame;
import org.jspecify.annotations.Nullable;

/** Decodes a stream to planar 4:2:0, unpaced and at full quality. */
final class DecodeCommand {
    private static final Path STDIN = Path.of("/dev/stdin");
    private static final Path STDOUT = Path.of("/dev/stdout");

    private final PrintWriter err;
    private final Path input;
    private final Path output;
    private final boolean force;

    DecodeCommand(List<String> words, PrintWriter err) throws ParseException {
        var arguments = new Arguments(
                words, new Options().addOption("o", "output", true, null).addOption("f", "force", false, null));
        Path file = arguments.file();
        if (file == null) {
            throw new ParseException("FILE is missing");
        }
        this.err = err;
        input = file;
        output = arguments.value(
                "output", Path::of, path -> !path.toString().isEmpty(), "a file, or - for standard output");
        force = arguments.has("force");
    }

    void run() throws IOException, ParseException {
        try (Clip clip = Clip.of(input);
                Output out = openOutput()) {
            decode(clip, out);
        }
    }

    private Output openOutput() throws IOException, ParseException {
        boolean standard = output.equals(Clip.STANDARD_STREAM) || isSameFile(output, STDOUT);
        Path written = standard ? STDOUT : output;
        if (Files.isRegularFile(written) && isSameFile(written, input.equals(Clip.STANDARD_STREAM) ? STDIN : input)) {
            throw new ParseException("The output is the input file: " + output);
        }
        if (standard) {
            return Output.standard();
        }
        boolean yuv = output.toString().toLowerCase(Locale.ROOT).endsWith(".yuv");
        if (!force && !yuv && Files.isRegularFile(output) && Files.size(output) > 0) {
            throw new ParseException(output + " exists and is not a .yuv file; --force replaces it");
        }
        return Output.of(output);
    }

    private static boolean isSameFile(Path a, Path b) throws IOException {
        return Files.exists(a) && Files.exists(b) && Files.isSameFile(a, b);
    }

    private void decode(Clip clip, Output out) throws IOException {
        long pictures = 0;
        int frameBytes = 0;
        boolean mixedSizes = false;
        for (Frame frame; (frame = next(clip, out, pictures)) != null; pictures++) {
            mixedSizes |= pictures > 0 && frame.bytes().remaining() != frameBytes;
            frameBytes = frame.bytes().remaining();
            if (!out.write(frame.bytes())) {
                return;
            }
        }
        out.commit();
        if (mixedSizes) {
            err.println("tmndec: the picture size changes; each is written at its own size");
        }
    }

    /** Returns null at the end. If the stream fails, the pictures that it has given are kept. */
    private static @Nullable Frame next(Clip clip, Output out, long written) throws IOException {
        try {
            return clip.advance() ? clip.decode() : null;
        } catch (FileFailure failure) {
            if (written == 0) {
                throw failure;
            }
            String kept = out.salvage()
                    .map(file -> "; the pictures before it are in " + file)
                    .orElse("");
            throw new IOException(failure.getMessage() + kept, failure);
        }
    }
}
