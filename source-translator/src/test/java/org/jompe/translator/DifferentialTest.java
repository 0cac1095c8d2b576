package org.jompe.translator;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Generates loops, and compares what their translations visit with what exact arithmetic says they should. */
class DifferentialTest {
    private static final int LOOPS_PER_SEED = 150;
    private static final long MIXER = 0x9E3779B97F4A7C15L;
    private static final List<String> SCHEDULES = List.of(
            "",
            "schedule(static)",
            "schedule(static, 3)",
            "schedule(dynamic)",
            "schedule(dynamic, 7)",
            "schedule(monotonic: dynamic, 2)",
            "schedule(guided)",
            "schedule(guided, 4)",
            "schedule(auto)");
    private static final List<Integer> TEAM_SIZES = List.of(1, 2, 3, 7, 64);

    private record Case(String header, String clauses, List<Long> expected) {}

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void translatedLoopsVisitWhatSerialOnesDo(long seed) throws Throwable {
        Random random = new Random(seed);
        List<Case> cases = new ArrayList<>();
        StringBuilder source = new StringBuilder("class Loops {\n");
        for (int index = 0; index < LOOPS_PER_SEED; index++) {
            cases.add(randomCase(random));
            source.append("""
                    static java.util.List<Long> loop%d() {
                        long count = 0, hash = 0, last = 0;
                        double real = 0;
                        //#omp parallel for reduction(+:count, hash%s) lastprivate(last) %s
                        %s { count++; hash += (i ^ (i + 0L) >>> 7) * %dL; last = i; %s }
                        return java.util.List.of(count, hash, last);
                    }
                    """.formatted(
                            index,
                            index % 2 == 0 ? ", real" : "",
                            cases.get(index).clauses(),
                            cases.get(index).header(),
                            MIXER,
                            index % 2 == 0 ? "real++;" : ""));
        }

        Javac javac = Javac.translated("Loops", source + "}");

        for (int index = 0; index < cases.size(); index++) {
            assertThat(javac.call("loop" + index))
                    .as(cases.get(index).toString())
                    .isEqualTo(cases.get(index).expected());
        }
    }

    private static Case randomCase(Random random) {
        boolean wide = random.nextBoolean();
        long least = wide ? Long.MIN_VALUE : Integer.MIN_VALUE;
        long most = wide ? Long.MAX_VALUE : Integer.MAX_VALUE;
        boolean rising = random.nextBoolean();
        long start = near(random, least, most);
        long bound = near(random, least, most);
        BigInteger distance =
                BigInteger.valueOf(bound).subtract(BigInteger.valueOf(start)).abs();
        long stride = distance.divide(BigInteger.valueOf(2 + random.nextInt(3000)))
                        .min(BigInteger.valueOf(most - 3))
                        .longValue()
                + 1
                + random.nextInt(2);
        boolean exact = stride == 1 && rising == (start < bound) && random.nextBoolean();
        String test = exact ? "!=" : (rising ? "<" : ">") + (random.nextBoolean() ? "=" : "");
        String suffix = wide ? "L" : "";
        String amount = random.nextBoolean() ? stride + suffix : "Math.abs(" + stride + suffix + ")";
        String header = "for (%s i = %d%s; i %s %d%s; i %s= %s)"
                .formatted(wide ? "long" : "int", start, suffix, test, bound, suffix, rising ? "+" : "-", amount);
        String clauses = SCHEDULES.get(random.nextInt(SCHEDULES.size())) + " num_threads("
                + TEAM_SIZES.get(random.nextInt(TEAM_SIZES.size())) + ")";
        return new Case(header, clauses, visit(start, bound, rising ? stride : -stride, test.length() == 2 && !exact));
    }

    private static long near(Random random, long least, long most) {
        int offset = random.nextInt(4) == 0 ? 0 : random.nextInt(300);
        return switch (random.nextInt(4)) {
            case 0 -> least + offset;
            case 1 -> most - offset;
            default -> offset - 100;
        };
    }

    private static List<Long> visit(long start, long bound, long step, boolean inclusive) {
        long count = 0;
        long hash = 0;
        long last = 0;
        for (BigInteger value = BigInteger.valueOf(start);
                value.compareTo(BigInteger.valueOf(bound)) * Long.signum(step) < (inclusive ? 1 : 0);
                value = value.add(BigInteger.valueOf(step))) {
            last = value.longValueExact();
            hash += (last ^ (last >>> 7)) * MIXER;
            count++;
        }
        return List.of(count, hash, last);
    }
}
