package org.jompe.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jompe.ChildJvm;
import org.jompe.optimizer.Bounds;
import org.jompe.optimizer.Learned;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CacheFileTest {
    private static final Lesson LESSON = lesson("a \"region\"\né", 0.02);

    private final List<String> messages = new ArrayList<>();
    private Path file;

    @BeforeEach
    void writeOneLesson(@TempDir Path directory) {
        file = directory.resolve("cache.json");
        open().add(List.of(LESSON));
    }

    @Test
    void aLessonReplacesOnlyItsOwnKey() {
        open().add(List.of(lesson("other", 0.1)));
        open().add(List.of(lesson("other", 0.2)));

        assertThat(open().read()).containsExactly(LESSON, lesson("other", 0.2));
        assertThat(messages).isEmpty();
    }

    @Test
    void theOldestLessonsMakeRoom() {
        open().add(IntStream.range(0, CacheFile.MOST_LESSONS)
                .mapToObj(i -> lesson("r" + i, 1))
                .toList());

        assertThat(open().read()).hasSize(CacheFile.MOST_LESSONS).doesNotContain(LESSON);
    }

    @Test
    void aByteOrderMarkAndCarriageReturnsChangeNothing() throws IOException {
        Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));

        assertThat(open().read()).containsExactly(LESSON);
        assertThat(messages).isEmpty();
    }

    @Test
    void aLessonThatDoesNotSaySoIsOfEvenWork() throws IOException {
        Files.writeString(file, Files.readString(file).replace("\"heavyInterval\":10,", ""));

        assertThat(open().read())
                .singleElement()
                .returns(0, lesson -> lesson.learned().heavyInterval());
    }

    @Test
    void anEmptyFileIsAnEmptyCache() throws IOException {
        Files.writeString(file, "");

        open().add(List.of(LESSON));

        assertThat(open().read()).containsExactly(LESSON);
        assertThat(messages).isEmpty();
    }

    static Stream<UnaryOperator<String>> damages() {
        return Stream.of(
                text -> text.substring(0, 5),
                text -> "\uFEFF" + text.substring(0, text.length() / 2),
                text -> "\0".repeat(text.length()),
                text -> text + text,
                text -> text.replace("0.02", "-0.02"),
                text -> text.replace("\"choice\"", "\"choise\""));
    }

    @ParameterizedTest
    @MethodSource("damages")
    void aDamagedCacheIsSetAsideUnderAFreeName(UnaryOperator<String> damage) throws IOException {
        String damaged = damage.apply(Files.readString(file));
        Files.writeString(file, damaged);
        Path taken = Files.writeString(file.resolveSibling("cache.json.damaged"), "mine");
        CacheFile cache = open();

        assertThat(cache.read()).isEmpty();
        cache.add(List.of(LESSON));

        assertThat(messages).singleElement().asString().contains("is damaged", "set aside as cache.json.damaged-2");
        assertThat(Files.readString(file.resolveSibling("cache.json.damaged-2")))
                .isEqualTo(damaged);
        assertThat(taken).hasContent("mine");
        assertThat(open().read()).containsExactly(LESSON);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "my notes",
                "{\"name\": \"mine\"}",
                "[1, 2]",
                "null",
                "{\"format\":\"jompe-report\",\"version\":1}",
                "{\"format\":\"jompe-cache\",\"version\":2,\"shelves\":{}}",
                "{\"format\":\"jompe-cache\",\"version\":2} and more"
            })
    void aUsersOwnFileOrANewerCacheIsLeftAlone(String text) throws IOException {
        CacheFile openedBefore = open();
        openedBefore.read();
        Files.writeString(file, text);
        CacheFile cache = open();

        assertThat(cache.read()).isEmpty();
        cache.add(List.of(LESSON));
        openedBefore.add(List.of(LESSON));

        assertThat(file).hasContent(text);
        String cause = text.contains("cache") ? "a newer Jompe wrote it (version 2)" : "it is not a Jompe cache";
        assertThat(messages).hasSize(2).allMatch(message -> message.endsWith(cause));
    }

    @Test
    void writersInSeveralProcessesAndThreadsLoseNothing() throws Exception {
        List<Callable<String>> writers = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            String name = "writer " + i;
            writers.add(() -> ChildJvm.run(Writer.class, Map.of("FILE", file.toString(), "NAME", name)));
            writers.add(() -> Writer.write(file, "local " + name));
        }
        ExecutorService pool = Executors.newCachedThreadPool();
        try {
            for (Future<String> output : pool.invokeAll(writers)) {
                assertThat(output.get()).isEmpty();
            }
        } finally {
            pool.shutdown();
        }

        assertThat(open().read()).hasSize(1 + writers.size() * Writer.LESSONS);
    }

    static final class Writer {
        static final int LESSONS = 20;

        private Writer() {}

        public static void main(String[] args) {
            System.out.print(write(Path.of(System.getenv("FILE")), System.getenv("NAME")));
        }

        static String write(Path file, String name) {
            StringBuilder messages = new StringBuilder();
            for (int i = 0; i < LESSONS; i++) {
                new CacheFile(file, messages::append).add(List.of(lesson(name + "/" + i, 1)));
            }
            return messages.toString();
        }
    }

    private CacheFile open() {
        return new CacheFile(file, messages::add);
    }

    private static Lesson lesson(String region, double seconds) {
        List<Learned.Entry> entries = List.of(new Learned.Entry(List.of(0, 0), seconds, 12.5, 3));
        Bounds bounds = new Bounds(0.04, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
        return new Lesson(
                new Lesson.Key("desk", region, "v in range(1, 8, 1)", "estimated", 2, 1, false, 7),
                new Learned("E", Long.MAX_VALUE, bounds, List.of(0, 0), entries, 0.1, 0.2, 1.5, true, 0.04, 6, 99, 10));
    }
}
