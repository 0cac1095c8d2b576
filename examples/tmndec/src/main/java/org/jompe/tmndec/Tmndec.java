package org.jompe.tmndec;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.cli.ParseException;

/** The command line. Exit status is 0, 1 for a fault in the input or output, or 2 for wrong usage. */
public final class Tmndec {
    private static final String HELP = """
            Plays and decodes raw H.263 video. The FILE - is standard input.

            tmndec play [OPTIONS] [FILE]
              Plays FILE, or a bundled clip, in real time for the least energy, headless, and reports.
              --fps RATE            Frames per second. Default: the stream's own timing.
              --filters WHICH       Deposterisation: none (default), vertical, horizontal or both.
              --loop                Start again at the end, until Ctrl-C or --frames.
              --frames N            Stop after N frames.

            tmndec decode [OPTIONS] FILE -o OUT.yuv
              Decodes FILE to planar 4:2:0 YUV, unpaced and at full quality.
              -o, --output OUT.yuv  A file, pipe or device, or - for standard output.
              -f, --force           Replace the output even if it is not a .yuv file.
            """;

    private Tmndec() {}

    public static void main(String[] args) {
        Charset charset = Charset.defaultCharset();
        System.exit(run(args, new PrintWriter(System.out, true, charset), new PrintWriter(System.err, true, charset)));
    }

    static int run(String[] args, PrintWriter out, PrintWriter err) {
        List<String> words = Arrays.asList(args);
        if (words.contains("--help") || words.contains("-h")) {
            out.print(HELP);
            out.flush();
            return 0;
        }
        try {
            switch (args.length == 0 ? "" : args[0]) {
                case "play" -> new PlayCommand(words.subList(1, args.length), out, err).run();
                case "decode" -> new DecodeCommand(words.subList(1, args.length), err).run();
                default -> throw new ParseException("The subcommand must be play or decode");
            }
            return 0;
        } catch (ParseException mistake) {
            complain(err, mistake.getMessage() + " (see tmndec --help)");
            return 2;
        } catch (IOException failure) {
            complain(err, String.valueOf(failure.getMessage()));
            return 1;
        }
    }

    private static void complain(PrintWriter err, String message) {
        // A file's name may hold a line break or an escape sequence.
        err.println("tmndec: " + message.replaceAll("\\p{Cntrl}", "?"));
    }
}
