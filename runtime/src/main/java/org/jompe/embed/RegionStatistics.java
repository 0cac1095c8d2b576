package org.jompe.embed;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.jompe.tuning.RegionSummary;
import org.jompe.tuning.Setting;
import org.jompe.tuning.SharedMachine;

/**
 * A snapshot of one region. Its time and energy include those of the regions within it.
 *
 * @param name its label, which a directive may leave empty
 * @param place a directive's file and line, or an embedded region's name
 * @param failures how many of the executions ended in an exception
 * @param joules NaN if they are unknown
 * @param energySource whether the joules are measured, estimated or simulated, and by what
 * @param misses how many executions have broken each bound
 * @param settled whether the search has ended. Until it has, the following describe the default configuration.
 * @param boundsOutOfReach whether no configuration keeps the bounds, so that the choice is only the closest
 * @param threads the size of its teams, or 0 if it has had none
 * @param megahertz its frequency, if that is controlled
 * @param params each param's value by name: a number, a boolean, or else its text
 */
public record RegionStatistics(
        String name,
        String place,
        long executions,
        long failures,
        double seconds,
        double cpuSeconds,
        double joules,
        String energySource,
        Map<Limit, Long> misses,
        boolean settled,
        boolean boundsOutOfReach,
        int threads,
        OptionalDouble megahertz,
        Map<String, Object> params,
        long degradation) {

    /** Returns a snapshot of each region that a report would show, of directives and of embedded runtimes. */
    public static List<RegionStatistics> ofProcess() {
        return SharedMachine.summariseRegions(false).stream()
                .map(RegionStatistics::of)
                .toList();
    }

    static RegionStatistics of(RegionSummary summary) {
        Map<Limit, Long> misses = new EnumMap<>(Limit.class);
        for (RegionSummary.Bound bound : summary.bounds()) {
            Arrays.stream(Limit.values())
                    .filter(limit ->
                            limit.metric.equals(bound.constraint().metric().name()))
                    .forEach(limit -> misses.put(limit, bound.missed()));
        }
        RegionSummary.Choice choice = summary.choice();
        Setting setting = choice.setting();
        Map<String, Object> params = new LinkedHashMap<>();
        setting.params().forEach(param -> params.put(param.name(), param.value()));
        return new RegionStatistics(
                summary.name(),
                summary.place(),
                summary.executions(),
                summary.failures(),
                summary.seconds(),
                summary.cpuSeconds(),
                summary.joules(),
                summary.energy().stream().map(part -> part.source().toString()).collect(Collectors.joining("; ")),
                Collections.unmodifiableMap(misses),
                choice.settled(),
                choice.outOfReach(),
                setting.threads(),
                Double.isNaN(setting.mhz()) ? OptionalDouble.empty() : OptionalDouble.of(setting.mhz()),
                Collections.unmodifiableMap(params),
                setting.quality());
    }
}
