package org.jompe.tmndec;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jompe.tmndec.picture.Frame;
import org.jompe.tmndec.picture.Reconstructor;
import org.jompe.tmndec.syntax.CodedPicture;
import org.jompe.tmndec.syntax.ParsedPicture;
import org.jompe.tmndec.syntax.PictureParser;
import org.jompe.tmndec.syntax.RawStream;
import org.jompe.tmndec.syntax.StreamException;

/** A stream that is read and decoded picture by picture. Every failure names it. */
final class Clip implements Closeable {
    /** The name of standard input or output on the command line. */
    static final Path STANDARD_STREAM = Path.of("-");

    /** Opens the stream at its start. */
    interface Source {
        InputStream open() throws IOException;
    }

    private final String name;
    private final Source source;
    private final CodedPicture coded = new CodedPicture();
    private final PictureParser parser = new PictureParser();
    private final ParsedPicture parsed = new ParsedPicture();
    private final Reconstructor reconstructor = new Reconstructor();
    private RawStream stream;

    Clip(String name, Source source) throws FileFailure {
        this.name = name;
        this.source = source;
        stream = open();
    }

    static Clip of(Path file) throws FileFailure {
        return file.equals(STANDARD_STREAM)
                ? new Clip("standard input", () -> System.in)
                : new Clip(file.toString(), () -> Files.newInputStream(file));
    }

    static Clip bundled() throws FileFailure {
        return new Clip("demo.h263", () -> Objects.requireNonNull(Clip.class.getResourceAsStream("demo.h263")));
    }

    /** Reads the next picture, or returns false at the end. All waiting for input is here, and none in decoding. */
    boolean advance() throws FileFailure {
        try {
            return stream.next(coded);
        } catch (IOException e) {
            throw new FileFailure(name, e);
        }
    }

    int temporalReference() {
        return coded.temporalReference();
    }

    /** Decodes the picture just read, into a frame that is to be read before the next call, and never written. */
    Frame decode() throws FileFailure {
        try {
            parser.parse(coded, parsed);
            if (!reconstructor.canReconstruct(parsed)) {
                throw coded.lacksReference();
            }
            return reconstructor.reconstruct(parsed);
        } catch (StreamException e) {
            throw new FileFailure(name, e);
        }
    }

    void rewind() throws IOException {
        stream.close();
        stream = open();
    }

    private RawStream open() throws FileFailure {
        try {
            return new RawStream(source.open());
        } catch (IOException e) {
            throw new FileFailure(name, e);
        }
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }
}
