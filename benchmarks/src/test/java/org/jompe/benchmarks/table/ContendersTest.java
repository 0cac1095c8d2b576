package org.jompe.benchmarks.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jompe.benchmarks.suite.Contender;
import org.jompe.benchmarks.suite.Library;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ContendersTest {
    private static final int THREADS = 3;

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void everyContenderGivesTheSerialResult(Library library) throws Exception {
        Twins twins = new Twins();
        try (Sessions sessions = new Sessions(new Launcher(twins, List.of(), false))) {
            Optional<String> obstacle = library.isNative() ? twins.build(library) : Optional.empty();
            assumeTrue(obstacle.isEmpty(), obstacle::get);

            for (Job job : Job.all().stream()
                    .map(ContendersTest::smallAndOdd)
                    .distinct()
                    .toList()) {
                double expected = checksum(sessions, job, Contender.SERIAL);
                assertThat(expected).as("%s", job).isPositive();
                for (Contender contender : job.contenders()) {
                    if (contender.library == library) {
                        assertThat(checksum(sessions, job, contender))
                                .as("%s by %s", job, contender)
                                .isCloseTo(expected, withinPercentage(1e-9));
                    }
                }
            }
        }
    }

    private static Job smallAndOdd(Job job) {
        if (job.kernel().equals("Lu")) {
            return new Job("Lu", 9); // Its size counts blocks, and is cubed.
        }
        int size = job.size() > 2000 ? 5001 : Math.min(job.size() - 1, 101);
        return new Job(job.kernel(), size);
    }

    private static double checksum(Sessions sessions, Job job, Contender contender) throws IOException {
        double checksum = sessions.of(contender, THREADS, 0).ask(Verb.CHECK, job, contender, 0);
        sessions.endTurn();
        return checksum;
    }
}
