package org.jompe.tmndec;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.jompe.tmndec.decoder.Clip;
import org.jompe.tmndec.decoder.FileFailure;
import org.jompe.tmndec.decoder.Pipeline;

/** Decodes seeded mutations of streams, in a JVM with a small heap. Only a one-line complaint may come of any. */
final class Fuzz {
    private static final int RUNS = Integer.getInteger("fuzz.runs", 500);

    private Fuzz() {}

    static void assertSurvives(Path... streams) throws IOException, InterruptedException {
        String[] names = Arrays.stream(streams).map(Path::toString).toArray(String[]::new);
        Path log = streams[0].resolveSibling("fuzz.log");
        ProcessBuilder builder = Processes.main(Fuzz.class, names);
        builder.command().add(1, "-Dfuzz.runs=" + RUNS);
        Process process = builder.redirectErrorStream(true)
                .redirectOutput(Redirect.to(log.toFile()))
                .start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("ends").isTrue();
            assertThat(log).isEmptyFile();
            assertThat(process.exitValue()).isZero();
        } finally {
            process.destroyForcibly();
        }
    }

    public static void main(String[] files) throws IOException {
        for (String file : files) {
            byte[] sound = Files.readAllBytes(Path.of(file));
            int complaints = 0;
            for (int seed = 0; seed < RUNS; seed++) {
                try (Clip clip = Clips.of(mutate(sound, new Random(seed * 0x9E3779B9L)))) {
                    new Pipeline(
                                    clip,
                                    Clips::planar,
                                    (picture, bytes) -> picture.number() > 1
                                            || clip.frameRate(picture).value() > 0)
                            .run();
                    clip.requireSound();
                } catch (FileFailure complaint) {
                    complaints++;
                } catch (RuntimeException | Error crash) {
                    throw new AssertionError(file + " with seed " + seed, crash);
                }
            }
            assertThat(complaints).isGreaterThan(RUNS / 4);
        }
    }

    private static byte[] mutate(byte[] sound, Random random) {
        byte[] stream = Arrays.copyOf(sound, random.nextInt(4) == 0 ? 1 + random.nextInt(sound.length) : sound.length);
        for (int edits = 1 + random.nextInt(6); edits > 0; edits--) {
            // Headers and indexes are at the start.
            int at = random.nextInt(Math.min(stream.length, 16 << (3 * random.nextInt(5))));
            int length = random.nextInt(Math.min(random.nextBoolean() ? 5 : 60, stream.length - at));
            switch (random.nextInt(4)) {
                case 0 -> Arrays.fill(stream, at, at + length, (byte) -random.nextInt(2));
                case 1 -> System.arraycopy(stream, random.nextInt(stream.length - length), stream, at, length);
                default -> stream[at] ^= (byte) (1 << random.nextInt(8));
            }
        }
        return stream;
    }
}
