package org.jompe.translator.files;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.jompe.translator.Diagnostic;

/** Turns a source file's bytes into text, and says where that goes wrong. */
public final class SourceText {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private SourceText() {}

    /** Decodes without the byte order mark, replacing what is not valid in the encoding. */
    public static String decode(byte[] bytes, Charset encoding) {
        return withoutMark(new String(bytes, encoding));
    }

    /** Refuses bytes that {@link #decode} would have to replace. */
    static void requireValid(Path file, byte[] bytes, Charset encoding) throws InputException {
        var decoder = encoding.newDecoder();
        ByteBuffer input = ByteBuffer.wrap(bytes);
        CharBuffer valid = CharBuffer.allocate((int) Math.ceil(bytes.length * (double) decoder.maxCharsPerByte()));
        if (decoder.decode(input, valid, true).isError()) {
            int offset = withoutMark(valid.flip().toString()).length();
            String problem = "byte 0x%02X is not valid %s".formatted(input.get(), encoding.name());
            throw misread(file, decode(bytes, encoding), offset, problem, encoding);
        }
    }

    /** Refuses UTF-16 read as something else, in which every directive would go unseen. It has a NUL at its start. */
    static void requireLegible(Path file, String text, Charset encoding) throws InputException {
        int offset = text.indexOf('\0');
        if (offset >= 0 && offset < 4) {
            throw misread(file, text, offset, "this is not " + encoding.name() + " text; it may be UTF-16", encoding);
        }
    }

    private static String withoutMark(String text) {
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    private static InputException misread(Path file, String text, int offset, String problem, Charset encoding) {
        List<String> before = text.substring(0, offset + 1).lines().toList();
        String start = before.get(before.size() - 1);
        String line = start + text.substring(offset + 1).lines().findFirst().orElse("");
        return InputException.of(List.of(new Diagnostic(
                file.toString(),
                before.size(),
                start.length(),
                problem,
                line.replaceAll("[\\p{Cc}&&[^\t]]", "\uFFFD"),
                "save the file as " + encoding.name() + ", or set the encoding to the one that it has")));
    }
}
