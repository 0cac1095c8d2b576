package org.jompe.tmndec;

import static org.jompe.tmndec.Arguments.require;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.jompe.tmndec.decoder.Clip;
import org.jompe.tmndec.decoder.Picture;
import org.jompe.tmndec.decoder.Pipeline;
import org.jompe.tmndec.output.FrameWriter;
import org.jompe.tmndec.output.Output;
import org.jompe.tmndec.output.PngWriter;
import org.jompe.tmndec.output.Y4mWriter;
import org.jompe.tmndec.output.YuvWriter;
import org.jompe.tmndec.picture.Frame;
import org.jompe.tmndec.picture.Plane;

/** Decodes a stream to files, unpaced and at full quality. */
final class DecodeCommand {
    private static final Path STDIN = Path.of("/dev/stdin");
    private static final Path STDOUT = Path.of("/dev/stdout");

    /** Where a PNG file's name takes the picture's number. */
    private static final Pattern NUMBER = Pattern.compile("%(0[1-9])?d");

    /** Whoever asks for such a file does not expect raw video in it. */
    private static final Pattern OTHER_FORMAT =
            Pattern.compile("(?i)\\.(mp4|mov|avi|mkv|webm|gif|jpe?g|bmp|ppm|tiff?)$");

    private enum Kind {
        YUV,
        Y4M,
        PNG;

        static Kind named(String name) {
            return valueOf(name.toUpperCase(Locale.ROOT));
        }

        boolean isEndingOf(Path file) {
            return file.toString().toUpperCase(Locale.ROOT).endsWith("." + name());
        }
    }

    private final PrintWriter err;
    private final Path input;
    private final Path output;
    private final Kind kind;
    private final boolean force;
    private long written;
    private Frame last = new Frame(0, 0);
    private boolean mixedSizes;

    DecodeCommand(List<String> words, PrintWriter err) throws ParseException {
        var arguments = new Arguments(
                words,
                new Options()
                        .addOption("o", "output", true, null)
                        .addOption(null, "format", true, null)
                        .addOption("f", "force", false, null));
        Path file = arguments.file();
        if (file == null) {
            throw new ParseException("FILE is missing");
        }
        this.err = err;
        input = file;
        String name = arguments.value(
                "output",
                text -> text,
                text -> !text.isEmpty() && !text.endsWith("/"),
                "a file, or - for standard output");
        output = Path.of(name);
        require(
                arguments.has("format") || !OTHER_FORMAT.matcher(name).find(),
                "Only yuv, y4m and png are written; --format picks one for " + name);
        kind = arguments.has("format")
                ? arguments.value("format", Kind::named, any -> true, "yuv, y4m or png")
                : Kind.PNG.isEndingOf(output) ? Kind.PNG : Kind.Y4M.isEndingOf(output) ? Kind.Y4M : Kind.YUV;
        force = arguments.has("force");
    }

    void run() throws IOException, ParseException {
        try (Clip clip = Clip.of(input);
                FrameWriter writer = openWriter(clip)) {
            try {
                new Pipeline(clip, writer, (picture, bytes) -> write(picture, bytes, writer)).run();
            } catch (IOException failure) {
                throw written > 0 ? salvage(writer, failure) : failure;
            }
            writer.commit();
            if (mixedSizes) {
                err.println("tmndec: the picture size changes; each is written at its own size");
            }
            clip.requireSound();
        }
    }

    private boolean write(Picture picture, ByteBuffer bytes, FrameWriter writer) throws IOException {
        Plane luma = picture.frame().luma;
        mixedSizes |= written > 0 && !last.hasSize(luma.width, luma.height);
        last = picture.frame();
        boolean wantsMore = writer.accept(picture, bytes);
        written++;
        return wantsMore;
    }

    private static IOException salvage(FrameWriter writer, IOException failure) throws IOException {
        String kept = writer.salvage()
                .map(file -> "; the pictures before it are in " + file)
                .orElse("");
        return new IOException(failure.getMessage() + kept, failure);
    }

    private FrameWriter openWriter(Clip clip) throws IOException, ParseException {
        return switch (kind) {
            case YUV -> new YuvWriter(open(output));
            case Y4M -> new Y4mWriter(open(output), clip);
            case PNG -> {
                require(NUMBER.matcher(output.toString()).find(), "PNG needs a name such as frame%04d.png");
                requireWritable(numbered(1));
                yield new PngWriter(this::openNumbered);
            }
        };
    }

    private Path numbered(long number) {
        return Path.of(NUMBER.matcher(output.toString())
                .replaceAll(place -> String.format(Locale.ROOT, place.group(), number)));
    }

    private Output openNumbered(long number) throws IOException {
        try {
            return open(numbered(number));
        } catch (ParseException refused) {
            throw new IOException(refused.getMessage(), refused);
        }
    }

    private Output open(Path file) throws IOException, ParseException {
        requireWritable(file);
        return isStandard(file) ? Output.standard() : Output.of(file);
    }

    private void requireWritable(Path file) throws IOException, ParseException {
        Path target = isStandard(file) ? STDOUT : file;
        if (Files.isRegularFile(target)) {
            Path source = input.equals(Clip.STANDARD_STREAM) ? STDIN : input;
            require(!isSameFile(target, source), "The output is the input file: " + file);
            boolean decoded = Kind.YUV.isEndingOf(file) || Kind.Y4M.isEndingOf(file);
            require(
                    force || decoded || isStandard(file) || Files.size(file) == 0,
                    file + " exists; --force replaces it");
        }
    }

    private static boolean isStandard(Path file) throws IOException {
        return file.equals(Clip.STANDARD_STREAM) || isSameFile(file, STDOUT);
    }

    private static boolean isSameFile(Path a, Path b) throws IOException {
        return Files.exists(a) && Files.exists(b) && Files.isSameFile(a, b);
    }
}
