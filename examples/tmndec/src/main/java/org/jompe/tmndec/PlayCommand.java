package org.jompe.tmndec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jompe.Report;
import org.jompe.tmndec.display.Filter;
import org.jompe.tmndec.display.Renderer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "play", description = "Plays a stream in real time for the least energy, headless, and reports.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PlayCommand implements Callable<Integer> {
    private static final double MIN_FPS = 0.01;
    private static final double MAX_FPS = 1e6;

    enum Filters {
        NONE,
        VERTICAL,
        HORIZONTAL,
        BOTH;

        List<Filter> passes() {
            return switch (this) {
                case NONE -> List.of();
                case VERTICAL -> List.of(Filter.VERTICAL);
                case HORIZONTAL -> List.of(Filter.HORIZONTAL);
                case BOTH -> List.of(Filter.VERTICAL, Filter.HORIZONTAL);
            };
        }
    }

    @Spec
    CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A raw H.263 stream, or - for standard input. Default: a bundled clip.")
    @Nullable
    Path input;

    @Option(names = "--fps", paramLabel = "RATE", description = "Frames per second. Default: the stream's own timing.")
    @Nullable
    Double fps;

    @Option(
            names = "--filters",
            paramLabel = "WHICH",
            description = "Deposterisation: none (default), vertical, horizontal or both.")
    Filters filters = Filters.NONE;

    @Option(names = "--loop", description = "Start again at the end, until Ctrl-C or --frames.")
    boolean loop;

    @Option(names = "--frames", paramLabel = "N", description = "Stop after N frames.")
    long frames = Long.MAX_VALUE;

    private boolean ended;

    @Override
    public Integer call() throws IOException {
        require(fps == null || (fps >= MIN_FPS && fps <= MAX_FPS), "--fps must be from 0.01 to 1000000");
        require(frames > 0, "--frames must be at least 1");
        require(!loop || input == null || canRewind(input), "--loop needs a file that can be read again");

        var pacer = new Pacer(Pacer.SYSTEM_CLOCK);
        var progress = new Progress(spec.commandLine().getErr(), Progress.isTerminal());
        // Ctrl-C is how a loop ends, so it too gets the report.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> end(pacer, progress, pacer.frames() > 0)));
        boolean played = false;
        try (Clip clip = input == null ? Clip.bundled() : Clip.of(input)) {
            Timing timing = fps == null ? new Timing() : new Timing(fps);
            new Player(clip, timing, new Renderer(filters.passes()), pacer, progress).play(frames, loop);
            played = true;
        } finally {
            end(pacer, progress, played);
        }
        return 0;
    }

    private synchronized void end(Pacer pacer, Progress progress, boolean report) {
        if (ended) {
            return;
        }
        ended = true;
        progress.close();
        if (report) {
            spec.commandLine().getErr().println(Progress.describe(pacer));
            spec.commandLine().getOut().print(Report.current().toText());
            spec.commandLine().getOut().flush();
        }
    }

    private static boolean canRewind(Path file) {
        return !file.equals(Clip.STANDARD_STREAM) && (Files.isRegularFile(file) || !Files.exists(file));
    }

    private void require(boolean condition, String message) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), message);
        }
    }
}
