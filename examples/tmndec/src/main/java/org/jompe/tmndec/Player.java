package org.jompe.tmndec;

import java.io.IOException;
import org.jompe.Report;
import org.jompe.annotations.Region;
import org.jompe.tmndec.display.Image;
import org.jompe.tmndec.display.Renderer;

/** Plays a clip in real time. It says what it wants of each frame, and leaves the means to the e-optimizer. */
final class Player {
    private final Clip clip;
    private final Timing timing;
    private final Renderer renderer;
    private final Pacer pacer;
    private final Progress progress;

    /** Full resolution, unless the e-optimizer chooses otherwise. */
    private int scaling = 1;

    Player(Clip clip, Timing timing, Renderer renderer, Pacer pacer, Progress progress) {
        this.clip = clip;
        this.timing = timing;
        this.renderer = renderer;
        this.pacer = pacer;
        this.progress = progress;
    }

    void play(long frames, boolean loop) throws IOException {
        while (pacer.frames() < frames) {
            if (clip.advance()) {
                double interval = timing.next(clip.temporalReference());
                Image image = makeFrame(timing.fps());
                pacer.await(interval);
                progress.update(pacer, image);
                noteFigures();
            } else if (loop) {
                clip.rewind();
                timing.restart();
            } else {
                return;
            }
        }
    }

    /** The least energy that keeps the frame rate, showing at least every third sample. */
    @Region(name = "frame", objective = "E : T < 1 / fps; Q < 3", param = "scaling, range(1:8:1)")
    Image makeFrame(double fps) throws IOException {
        return renderer.render(clip.decode(), scaling);
    }

    /** After every frame, because the report may be written at any moment: Ctrl-C ends the JVM from another thread. */
    private void noteFigures() {
        Report.note("frames", (double) pacer.frames());
        Report.note("frames per second", pacer.framesPerSecond());
        Report.note("missed deadlines", (double) pacer.missedDeadlines());
    }
}
