package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.jompe.Omp;
import org.junit.jupiter.api.Test;

class KernelTest {
    private static final int TEAM = Integer.getInteger("team");

    @Test
    void mainSources() {
        assertEquals(TEAM, new Kernel().teamSize());
    }

    @Test
    void testSources() {
        //#omp parallel for num_threads(3)
        for (int i = 0; i < 9; i++) {
            assertEquals(TEAM, Omp.getNumThreads());
        }
    }
}
