package org.jompe.analysis.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jompe.translator.files.InputException;

/** Reads text as people save it: in UTF-8 or marked UTF-16, with any line ends. */
public final class TextFile {
    private TextFile() {}

    /** Returns the text with plain line feeds. The message for a file that is too large calls it {@code what}. */
    public static String read(Path file, String what, int mostMegabytes) throws InputException {
        try (BOMInputStream in = BOMInputStream.builder()
                .setInputStream(Files.newInputStream(file))
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            int most = mostMegabytes << 20;
            byte[] bytes = in.readNBytes(Files.size(file) > most ? 0 : most); // A pipe has no size.
            if (in.read() >= 0) {
                throw InputException.at(file, what + " may have up to " + mostMegabytes + " MB");
            }
            return new String(bytes, Objects.requireNonNullElse(in.getBOMCharsetName(), "UTF-8"))
                    .replace("\r\n", "\n")
                    .replace('\r', '\n');
        } catch (IOException failure) {
            throw InputException.at(file, failure);
        }
    }
}
