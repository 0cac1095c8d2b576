package org.jompe.platform.host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jompe.platform.os.Sysfs;
import org.jspecify.annotations.Nullable;

/** A set of CPUs, by the kernel's numbers. Immutable. */
public final class CpuSet {
    /** The most that Linux can be built for. */
    static final int MAX_CPUS = 8192;

    private static final Pattern RANGE = Pattern.compile("(\\d{1,4})(?:-(\\d{1,4}))?");

    private final BitSet bits;

    private CpuSet(BitSet bits) {
        this.bits = bits;
    }

    /** Returns the set of these CPUs. */
    public static CpuSet of(IntStream cpus) {
        return new CpuSet(cpus.collect(BitSet::new, BitSet::set, BitSet::or));
    }

    /** Reads a list as the kernel writes it, {@code 0-3,8} or {@code 0 1 2}. An absent file is the empty set. */
    public static CpuSet read(Path file) throws IOException {
        return parse(Sysfs.readOptional(file), file);
    }

    static CpuSet parse(String list, Path file) throws IOException {
        BitSet bits = new BitSet();
        for (String word : list.isEmpty() ? new String[0] : list.split("[,\\s]+", -1)) {
            Matcher range = RANGE.matcher(word);
            int first = range.matches() ? Integer.parseInt(range.group(1)) : MAX_CPUS;
            int last = first == MAX_CPUS || range.group(2) == null ? first : Integer.parseInt(range.group(2));
            if (first > last || last >= MAX_CPUS) {
                throw new IOException(file + " holds \"" + list + "\", not a list of CPUs");
            }
            bits.set(first, last + 1);
        }
        return new CpuSet(bits);
    }

    static CpuSet ofMask(long[] mask) {
        return new CpuSet(BitSet.valueOf(mask));
    }

    long[] mask() {
        return bits.toLongArray();
    }

    public boolean contains(int cpu) {
        return bits.get(cpu);
    }

    public boolean isEmpty() {
        return bits.isEmpty();
    }

    public int size() {
        return bits.cardinality();
    }

    /** Returns the CPUs, rising. */
    public IntStream stream() {
        return bits.stream();
    }

    /** Returns the CPUs that are in both sets. */
    public CpuSet and(CpuSet other) {
        return of(stream().filter(other::contains));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CpuSet set && bits.equals(set.bits);
    }

    @Override
    public int hashCode() {
        return bits.hashCode();
    }

    /** Returns the list as the kernel would write it, such as {@code 0-3,8}. */
    @Override
    public String toString() {
        StringJoiner list = new StringJoiner(",");
        for (int first = bits.nextSetBit(0); first >= 0; first = bits.nextSetBit(bits.nextClearBit(first))) {
            int last = bits.nextClearBit(first) - 1;
            list.add(first == last ? Integer.toString(first) : first + "-" + last);
        }
        return list.toString();
    }
}
