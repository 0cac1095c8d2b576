package org.jompe.samples;

import java.math.BigInteger;
import java.util.stream.LongStream;
import org.jompe.annotations.Taskloop;

/**
 * {@code taskloop} cuts a loop into tasks, so unlike {@code for} it needs only one thread to reach it, and can be used
 * within another task. {@code declare reduction} extends reductions to objects: it says how to merge {@code omp_in}
 * into {@code omp_out}, and what each copy starts as.
 */
public final class Sample12TaskloopAndDeclaredReduction {
    // #omp declare reduction(times : BigInteger : omp_out = omp_out.multiply(omp_in))
    //     initializer(omp_priv = BigInteger.ONE)

    static BigInteger factorial(int n) {
        BigInteger product = BigInteger.ONE;
        for (@Taskloop("grainsize(100) reduction(times:product)") int i = 2; i <= n; i++) {
            product = product.multiply(BigInteger.valueOf(i));
        }
        return product;
    }

    public static void main(String[] args) {
        BigInteger factorial = factorial(1000);
        String digits = factorial.toString();
        System.out.printf("1000! = %.20s... has %d digits%n", digits, digits.length());
        BigInteger serial = LongStream.rangeClosed(1, 1000)
                .mapToObj(BigInteger::valueOf)
                .reduce(BigInteger.ONE, BigInteger::multiply);
        if (!factorial.equals(serial)) {
            throw new AssertionError("a factor was lost");
        }
    }
}
