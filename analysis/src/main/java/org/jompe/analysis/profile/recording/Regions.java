package org.jompe.analysis.profile.recording;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jompe.analysis.profile.Frame;
import org.jompe.analysis.profile.Region;

/**
 * Says which regions a sample lies within.
 *
 * <p>Most executions of a short region have no event, so time cannot tell. But one event gives a region's lines: its
 * place is the first, and the stack at its exit has the last. A sample is within it if a frame is on those lines.
 */
final class Regions {
    private static final Pattern PLACE = Pattern.compile(".*\\.java:(\\d{1,9})");

    /** Embedded regions may share the line that runs them, and then time has to tell. */
    private final Map<Extent, Moments<Region>> regions = new HashMap<>();

    private final Map<String, List<Extent>> extentsByType;
    private final Map<Stack, List<Extent>> extentsByStack = new HashMap<>();
    private final NavigableMap<Long, Execution> byStart = new TreeMap<>();

    /** Lines of a method and of the lambdas in it. */
    private record Extent(Frame method, int first, int last) {
        /** Takes a frame of its class. */
        boolean holds(Frame frame) {
            return frame.line() >= first
                    && frame.line() <= last
                    && SourceNames.holderOf(frame).method().equals(method.method());
        }
    }

    private record Exit(Region region, Stack stack) {}

    Regions(List<Execution> executions) {
        Map<Exit, Optional<Extent>> extents = new HashMap<>();
        for (Execution execution : executions) {
            extents.computeIfAbsent(new Exit(execution.region(), execution.stack()), first -> extentOf(execution))
                    .ifPresent(extent -> add(extent, execution));
        }
        extentsByType = regions.keySet().stream()
                .sorted(Comparator.comparingInt(Extent::first))
                .collect(Collectors.groupingBy(extent -> extent.method.type()));
    }

    /** Returns the regions from the outermost in. */
    List<Region> around(Sample sample) {
        return extentsByStack.computeIfAbsent(sample.stack(), this::extentsIn).stream()
                .map(extent -> requireNonNull(regions.get(extent)).nearest(sample.time()))
                .toList();
    }

    /** Returns the stack of the execution that began last before this moment, if it was still running. */
    Optional<Stack> pathOfRunning(long time) {
        return Optional.ofNullable(byStart.floorEntry(time))
                .map(Map.Entry::getValue)
                .filter(execution -> execution.end() >= time)
                .map(Execution::stack);
    }

    private void add(Extent extent, Execution execution) {
        Moments<Region> moments = regions.computeIfAbsent(extent, first -> new Moments<>());
        moments.add(execution.start(), execution.region());
        moments.add(execution.end(), execution.region());
        byStart.put(execution.start(), execution);
    }

    private static Optional<Extent> extentOf(Execution execution) {
        List<Frame> frames = execution.stack().frames;
        int innermost = SourceNames.innermostOfProgram(frames);
        if (innermost < 0) {
            return Optional.empty();
        }
        Frame exit = SourceNames.holderOf(frames.get(innermost));
        boolean finished = execution.end() != Execution.UNFINISHED;
        Matcher place = PLACE.matcher(execution.region().place());
        if (place.matches()) {
            int last = finished ? exit.line() : Integer.MAX_VALUE;
            return Optional.of(new Extent(exit.withoutLine(), Integer.parseInt(place.group(1)), last));
        }
        // An embedded region is one call. Until an execution has ended, only the line that built it is known.
        return finished ? Optional.of(new Extent(exit.withoutLine(), exit.line(), exit.line())) : Optional.empty();
    }

    private List<Extent> extentsIn(Stack stack) {
        return stack.frames.stream()
                .flatMap(frame -> extentsByType.getOrDefault(frame.type(), List.of()).stream()
                        .filter(extent -> extent.holds(frame)))
                .distinct()
                .toList();
    }
}
