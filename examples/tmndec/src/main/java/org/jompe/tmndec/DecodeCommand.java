package org.jompe.tmndec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jompe.tmndec.picture.Frame;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "decode", description = "Decodes a stream to planar 4:2:0 YUV, unpaced and at full quality.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DecodeCommand implements Callable<Integer> {
    private static final Path STDIN = Path.of("/dev/stdin");
    private static final Path STDOUT = Path.of("/dev/stdout");

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A raw H.263 stream, or - for standard input.")
    Path input;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.yuv",
            description = "A file, pipe or device, or - for standard output.")
    Path output;

    @Option(
            names = {"-f", "--force"},
            description = "Replace the output even if it is not a .yuv file.")
    boolean force;

    @Override
    public Integer call() throws IOException {
        try (Clip clip = Clip.of(input);
                Output out = openOutput()) {
            decode(clip, out);
        }
        return 0;
    }

    private Output openOutput() throws IOException {
        boolean standard = output.equals(Clip.STANDARD_STREAM) || isSameFile(output, STDOUT);
        Path written = standard ? STDOUT : output;
        if (Files.isRegularFile(written) && isSameFile(written, input.equals(Clip.STANDARD_STREAM) ? STDIN : input)) {
            throw new ParameterException(spec.commandLine(), "The output is the input file: " + output);
        }
        if (standard) {
            return Output.standard();
        }
        boolean yuv = output.toString().toLowerCase(Locale.ROOT).endsWith(".yuv");
        if (!force && !yuv && Files.isRegularFile(output) && Files.size(output) > 0) {
            throw new ParameterException(
                    spec.commandLine(), output + " exists and is not a .yuv file; --force replaces it");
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
            spec.commandLine().getErr().println("tmndec: the picture size changes; each is written at its own size");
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
