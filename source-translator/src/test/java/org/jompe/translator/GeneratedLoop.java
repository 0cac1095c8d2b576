package org.jompe.translator;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongFunction;

/**
 * A random canonical loop, and the values that exact arithmetic gives its counter.
 *
 * @param declaration what has to stand before the directive
 * @param values by the value of the counter around it
 */
record GeneratedLoop(String declaration, String header, LongFunction<List<Long>> values) {
    /** Returns a loop whose bounds lie near zero or near the ends of its type. */
    static GeneratedLoop of(Random random, String name, int mostTrips) {
        boolean wide = random.nextBoolean();
        long least = wide ? Long.MIN_VALUE : Integer.MIN_VALUE;
        long most = wide ? Long.MAX_VALUE : Integer.MAX_VALUE;
        long start = near(random, least, most, mostTrips);
        long bound = near(random, least, most, mostTrips);
        boolean rising = (start < bound) != (random.nextInt(6) == 0);
        BigInteger distance =
                BigInteger.valueOf(bound).subtract(BigInteger.valueOf(start)).abs();
        long stride = distance.divide(BigInteger.valueOf(2 + random.nextInt(mostTrips)))
                        .min(BigInteger.valueOf(most - 3))
                        .longValue()
                + 1
                + random.nextInt(2);
        boolean exact = stride == 1 && rising == (start < bound) && random.nextBoolean();
        boolean inclusive = !exact && random.nextBoolean();
        String suffix = wide ? "L" : "";
        String test = exact ? "!=" : (rising ? "<" : ">") + (inclusive ? "=" : "");
        String amount = random.nextBoolean() ? stride + suffix : "Math.abs(" + stride + suffix + ")";
        String rest = "%s = %d%s; %s %s %d%s; %s"
                .formatted(name, start, suffix, name, test, bound, suffix, step(random, name, rising, amount));
        return spelled(
                random,
                wide ? "long" : "int",
                name,
                rest,
                outer -> visit(start, bound, rising ? stride : -stride, inclusive));
    }

    /** Returns a loop whose start or bound depends on the counter around it, which may have any value. */
    static GeneratedLoop triangular(Random random, String name, String outerName) {
        int modulus = 2 + random.nextInt(20);
        int fixed = random.nextInt(20) - 5;
        int stride = 1 + random.nextInt(3);
        boolean rising = random.nextBoolean();
        boolean inclusive = random.nextBoolean();
        boolean startVaries = random.nextBoolean();
        String varying = "Math.floorMod(" + outerName + ", " + modulus + ")";
        String rest = "%s = %s; %s %s %s; %s"
                .formatted(
                        name,
                        startVaries ? varying : fixed,
                        name,
                        (rising ? "<" : ">") + (inclusive ? "=" : ""),
                        startVaries ? fixed : varying,
                        step(random, name, rising, Integer.toString(stride)));
        return spelled(random, random.nextBoolean() ? "long" : "int", name, rest, outer -> {
            long varied = Math.floorMod(outer, modulus);
            return visit(
                    startVaries ? varied : fixed, startVaries ? fixed : varied, rising ? stride : -stride, inclusive);
        });
    }

    private static GeneratedLoop spelled(
            Random random, String type, String name, String rest, LongFunction<List<Long>> values) {
        return switch (random.nextInt(4)) {
            case 0 -> new GeneratedLoop(type + " " + name + ";", "for (" + rest + ")", values);
            case 1 -> new GeneratedLoop("", "for (var " + rest + ")", values);
            default -> new GeneratedLoop("", "for (" + type + " " + rest + ")", values);
        };
    }

    private static String step(Random random, String name, boolean rising, String amount) {
        String sign = rising ? "+" : "-";
        if (amount.equals("1")) {
            return name + sign + sign;
        }
        return (random.nextBoolean() ? "%1$s %2$s= %3$s" : "%1$s = %1$s %2$s %3$s").formatted(name, sign, amount);
    }

    private static long near(Random random, long least, long most, int spread) {
        int offset = random.nextInt(4) == 0 ? 0 : random.nextInt(spread);
        return switch (random.nextInt(4)) {
            case 0 -> least + offset;
            case 1 -> most - offset;
            default -> offset - spread / 3;
        };
    }

    private static List<Long> visit(long start, long bound, long step, boolean inclusive) {
        List<Long> values = new ArrayList<>();
        for (BigInteger value = BigInteger.valueOf(start);
                value.compareTo(BigInteger.valueOf(bound)) * Long.signum(step) < (inclusive ? 1 : 0);
                value = value.add(BigInteger.valueOf(step))) {
            values.add(value.longValueExact());
        }
        return values;
    }
}
