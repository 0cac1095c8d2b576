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
            Plays and decodes H.263 video, raw or in 3GP or MP4. The FILE - is standard input.

            tmndec play [OPTIONS] [FILE]
              Plays FILE, or a bundled clip, in real time for the least energy, and reports.
              In the window, space pauses, O hides the overlay and Q quits.
              --fps RATE            Frames per second, as 25 or 30000/1001. Default: the stream's own timing.
              --filters WHICH       Deposterisation: none (default), vertical, horizontal or both.
              --q-bound N           Keep Q < N: show at least every Nth sample. From 1 to 8; default 3.
              --headless            Open no window, even if there is a display.
              --loop                Start again at the end, until Ctrl-C or --frames.
              --frames N            Stop after N frames.

            tmndec decode [OPTIONS] FILE -o OUT
              Decodes FILE, unpaced and at full quality.
              -o, --output OUT      A file, pipe or device, or - for standard output.
                                    For PNG, a name with a place for the number, such as frame%04d.png.
              --format FORMAT       yuv (planar 4:2:0), y4m or png. Default: as OUT ends, or else yuv.
              -f, --force           Replace existing files other than .yuv and .y4m.

            tmndec experiment [OPTIONS] [FILE]
              Repeats the OpenMPE paper's experiment on FILE, or on two bundled clips, in about 7 minutes.
              Prints a table, and draws a chart.
              -o, --output CHART    An SVG file. Default: tmndec-experiment.svg.
              --platform WHICH      Only mobile or desktop, which are simulated, or here: this machine.
              --fps RATE            Frames per second. Default: 30.
              --frames N            Frames for each bar, of which the last half count. Default: 10 seconds' worth.
              -f, --force           Replace a file that is not an earlier chart.

            Damage is concealed and counted. All pictures are then written, and the exit status is 1.
            """;

    private Tmndec() {}

    public static void main(String[] args) {
        Charset charset = Charset.defaultCharset();
        System.exit(run(args, new PrintWriter(System.out, true, charset), new PrintWriter(System.err, true, charset)));
    }

    static int run(String[] args, PrintWriter out, PrintWriter err) {
        List<String> words = Arrays.asList(args);
        if (words.contains("--help") || words.contains("-h") || words.equals(List.of("help"))) {
            out.print(HELP);
            out.flush();
            return 0;
        }
        try {
            switch (args.length == 0 ? "" : args[0]) {
                case "play" -> new PlayCommand(words.subList(1, args.length), out, err).run();
                case "decode" -> new DecodeCommand(words.subList(1, args.length), err).run();
                case "experiment" -> new ExperimentCommand(words.subList(1, args.length), out, err).run();
                default -> throw new ParseException("The subcommand must be play, decode or experiment");
            }
            return 0;
        } catch (ParseException mistake) {
            complain(err, mistake.getMessage() + " (see tmndec --help)");
            return 2;
        } catch (IOException failure) {
            complain(err, String.valueOf(failure.getMessage()));
            return 1;
        } catch (OutOfMemoryError full) {
            complain(err, "the heap is too small for this stream; raise -Xmx in JAVA_OPTS");
            return 1;
        }
    }

    private static void complain(PrintWriter err, String message) {
        // A file's name may hold a line break or an escape sequence.
        err.println("tmndec: " + message.replaceAll("\\p{Cntrl}", "?"));
    }
}
