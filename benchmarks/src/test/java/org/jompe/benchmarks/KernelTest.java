package org.jompe.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class KernelTest {
    static final List<Kernel> KERNELS = Kernel.all();

    @ParameterizedTest
    @FieldSource("KERNELS")
    void contendersAgree(Kernel kernel) {
        double expected = resultOf(kernel, Kernel::serial);

        assertThat(expected).isPositive();
        assertThat(List.<ToDoubleFunction<Kernel>>of(Kernel::jompe, Kernel::streams, Kernel::forkJoin))
                .allSatisfy(contender ->
                        assertThat(resultOf(kernel, contender)).isCloseTo(expected, withinPercentage(1e-9)));
    }

    private static double resultOf(Kernel kernel, ToDoubleFunction<Kernel> contender) {
        kernel.prepare(5001);
        return contender.applyAsDouble(kernel);
    }
}
