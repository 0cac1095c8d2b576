package org.jompe.translator;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Generates loops and nests, and compares what their translations visit with what a serial run in exact arithmetic does.
 * Java's own loop would overflow at the ends of the range.
 */
class DifferentialTest {
    private static final int CASES_PER_SEED = 100;
    private static final long MIXER = 0x9E3779B97F4A7C15L;
    private static final List<String> COUNTERS = List.of("i", "j", "k");
    private static final List<Integer> MOST_TRIPS_BY_DEPTH = List.of(1000, 30, 8);
    private static final List<Integer> TEAM_SIZES = List.of(1, 2, 3, 7, 64);
    private static final List<String> SCHEDULES = List.of(
            "",
            "schedule(static)",
            "schedule(static, 3)",
            "schedule(dynamic)",
            "schedule(dynamic, seed)",
            "schedule(monotonic: dynamic, 2)",
            "schedule(guided)",
            "schedule(guided, 4)",
            "schedule(auto)",
            "schedule(runtime)");
    private static final List<String> GRAINS =
            List.of("", "grainsize(1)", "grainsize(seed)", "num_tasks(3)", "if(false)", "final(true)");

    /** Each has a place for the team's size, and one for the loop's clauses. */
    private static final List<String> DIRECTIVES = List.of(
            "parallel for num_threads(%d) %s",
            "parallel for if(%d > 2) %s",
            "parallel num_threads(%d)\n//#omp for %s",
            "parallel num_threads(%d)\n//#omp for nowait %s",
            "taskloop priority(%d) %s",
            "parallel num_threads(%d)\n//#omp single\n//#omp taskloop %s");

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Long.getLong("differential.seeds", 3));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void translatedLoopsVisitWhatSerialOnesDo(long seed) throws Throwable {
        Random random = new Random(seed);
        List<Case> cases = IntStream.range(0, CASES_PER_SEED)
                .mapToObj(index -> randomCase(random, "loop" + index))
                .toList();

        Class<?> loops = Javac.translated(
                        "Loops", cases.stream().map(Case::method).collect(joining("", "class Loops {\n", "}")))
                .load();

        for (Case each : cases) {
            assertThat(Javac.call(loops, each.name())).as(each.method()).isEqualTo(each.expected());
        }
    }

    private record Case(String name, String method, List<Long> expected) {}

    private static Case randomCase(Random random, String name) {
        int depth = 1 + random.nextInt(COUNTERS.size());
        List<GeneratedLoop> nest = new ArrayList<>();
        String key = "0L";
        for (int level = 0; level < depth; level++) {
            String counter = COUNTERS.get(level);
            nest.add(
                    level > 0 && random.nextBoolean()
                            ? GeneratedLoop.triangular(random, counter, COUNTERS.get(level - 1))
                            : GeneratedLoop.of(random, counter, MOST_TRIPS_BY_DEPTH.get(depth - 1)));
            key = "(%s + %s) * %dL".formatted(key, counter, MIXER);
        }
        String directive = pick(random, DIRECTIVES);
        boolean tasks = directive.contains("taskloop");
        boolean ordered = !tasks && random.nextInt(4) == 0;
        boolean real = random.nextBoolean(); // A floating-point sum is dealt out in fixed blocks.
        String clauses = "collapse(%d) %s%s reduction(+: count, odd%s) reduction(^: hash) reduction(max: peak) %s"
                .formatted(
                        depth,
                        pick(random, tasks ? GRAINS : SCHEDULES),
                        ordered ? " ordered" : "",
                        real ? ", real" : "",
                        "private(key) firstprivate(seed) lastprivate(last)");
        String method = """
                static java.util.List<Long> %s() {
                    long count = 0, hash = 0, peak = Long.MIN_VALUE, last = 0, chain = 0, key;
                    long[] odd = {0};
                    double real = 0;
                    int seed = 7; %s
                    //#omp %s
                    %s {
                        key = %s + seed;
                        count++; odd[0] += key & 1; hash ^= key; peak = Math.max(peak, key); last = key; %s
                        %s
                    }
                    return java.util.List.of(count, odd[0], hash, peak, last, (long) real, chain);
                }
                """.formatted(
                        name,
                        nest.stream().map(GeneratedLoop::declaration).collect(joining(" ")),
                        directive.formatted(pick(random, TEAM_SIZES), clauses),
                        nest.stream().map(GeneratedLoop::header).collect(joining(" ")),
                        key,
                        real ? "real++;" : "",
                        ordered ? "//#omp ordered\nchain = chain * 31 + key;" : "");
        return new Case(
                name, method, results(keys(nest, 0, 0).map(each -> each + 7).toArray(), real, ordered));
    }

    private static LongStream keys(List<GeneratedLoop> nest, long outer, long key) {
        return nest.isEmpty()
                ? LongStream.of(key)
                : nest.get(0).values().apply(outer).stream()
                        .flatMapToLong(value -> keys(nest.subList(1, nest.size()), value, (key + value) * MIXER));
    }

    private static List<Long> results(long[] keys, boolean real, boolean ordered) {
        long count = keys.length;
        return List.of(
                count,
                LongStream.of(keys).map(key -> key & 1).sum(),
                LongStream.of(keys).reduce(0, (hash, key) -> hash ^ key),
                LongStream.of(keys).max().orElse(Long.MIN_VALUE),
                LongStream.of(keys).reduce(0, (earlier, key) -> key),
                real ? count : 0,
                ordered ? LongStream.of(keys).reduce(0, (chain, key) -> chain * 31 + key) : 0);
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
