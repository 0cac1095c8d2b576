package org.jompe.tmndec.decoder;

import static java.util.Objects.requireNonNull;

import org.jompe.tmndec.container.CodedPicture;
import org.jompe.tmndec.picture.Frame;
import org.jompe.tmndec.picture.Reconstructor;
import org.jompe.tmndec.syntax.Header;
import org.jompe.tmndec.syntax.ParsedPicture;
import org.jompe.tmndec.syntax.PictureParser;
import org.jspecify.annotations.Nullable;

/** A picture on its way from bytes to samples, with all the buffers that it needs. They serve one after another. */
public final class Picture {
    final CodedPicture coded = new CodedPicture();
    final ParsedPicture parsed = new ParsedPicture();

    /** False in a pipeline once the clip has ended. */
    boolean isPresent;

    private final PictureParser parser = new PictureParser(parsed);
    private long number;
    private @Nullable Header header;
    private @Nullable String fault;
    private Frame frame = new Frame(0, 0);

    Picture() {}

    /** Says what has been read into {@link #coded}. With a fault, the header is an earlier picture's. */
    void begin(long number, Header header, @Nullable String fault) {
        this.number = number;
        this.header = header;
        this.fault = fault;
    }

    /** Entropy decoding, which needs no other picture. */
    void parse() {
        if (fault == null) {
            fault = parser.parse(coded, header());
        } else {
            parser.abandon(header().format());
        }
    }

    /** Fills the frame. A stream may begin or change its size with a P picture, which is then predicted from grey. */
    void reconstruct(Picture previous, Reconstructor reconstructor) {
        Frame reference = previous.frame;
        if (fault != null && previous.header != null && !fits(reference)) {
            // The damage is most likely in the size itself, so the picture before is shown again.
            header = previous.header;
            parser.abandon(header().format());
        }
        if (!fits(reference)) {
            reference = Frame.grey(header().format().width(), header().format().height());
            if (fault == null && header().predicted()) {
                fault = "is a P picture, and no picture of its size comes before it";
            }
        }
        if (!fits(frame)) {
            frame = newFrame();
        }
        reconstructor.reconstruct(header(), parsed, reference, frame);
    }

    private boolean fits(Frame candidate) {
        return candidate.hasSize(header().format().width(), header().format().height());
    }

    private Frame newFrame() {
        return new Frame(header().format().width(), header().format().height());
    }

    /** What is first found wrong with it, as the end of a sentence, or null. */
    @Nullable
    String fault() {
        return fault;
    }

    /** From 1. */
    public long number() {
        return number;
    }

    public Header header() {
        return requireNonNull(header);
    }

    /** How long the container says that it is shown, or 0 if none does. */
    public double seconds() {
        return coded.seconds();
    }

    /** It is the next picture's reference, so it is to be read and never written. */
    public Frame frame() {
        return frame;
    }
}
