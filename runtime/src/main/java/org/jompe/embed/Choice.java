package org.jompe.embed;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jompe.lowered.RegionExecution;

/** The values that a region has chosen for its params in one execution. Immutable, so any thread may read it. */
public final class Choice {
    /** The same object for as long as the region's configuration is the same. */
    final Object configuration;

    private final List<Param<?>> params;
    private final List<Object> values;

    Choice(List<Param<?>> params, RegionExecution execution) {
        this.params = params;
        configuration = execution.values();
        values = IntStream.range(0, params.size())
                .<Object>mapToObj(position -> params.get(position).reader.read(execution, position))
                .toList();
    }

    /**
     * Returns a param's value.
     *
     * @throws IllegalArgumentException if the region was not built with that very param
     */
    @SuppressWarnings("unchecked") // The param's own reader has made it.
    public <T> T get(Param<T> param) {
        int position = params.indexOf(param);
        if (position < 0) {
            throw new IllegalArgumentException(
                    "param " + param + " is not one of the very objects that the region was built with, " + params
                            + "; withDegradation returns a new one");
        }
        return (T) values.get(position);
    }

    /** Returns the values for people to read, such as {@code scaling = 3, fast = true}. */
    @Override
    public String toString() {
        return IntStream.range(0, params.size())
                .mapToObj(position -> params.get(position) + " = " + values.get(position))
                .collect(Collectors.joining(", "));
    }
}
