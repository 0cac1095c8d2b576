package org.jompe.platform.doctor;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jompe.platform.KnobPolicy;
import org.jompe.platform.PlatformOptions;
import org.jompe.platform.doctor.Diagnosis.FoundKnob;
import org.jompe.platform.doctor.Diagnosis.FoundMeter;
import org.jompe.platform.doctor.Diagnosis.FrequencyGroup;
import org.jompe.platform.doctor.Diagnosis.Missing;
import org.jompe.platform.host.Host;
import org.jompe.platform.host.Placer;
import org.jompe.platform.knob.FrequencyDomain;
import org.jompe.platform.knob.Knob;
import org.jompe.platform.knob.SystemKnobs;
import org.jompe.platform.knob.ThreadKnob;
import org.jompe.platform.meter.Domain;
import org.jompe.platform.meter.Estimate;
import org.jompe.platform.meter.HardwareMeter;
import org.jompe.platform.meter.Meter;
import org.jompe.platform.meter.Part;
import org.jompe.platform.meter.Source;
import org.jompe.platform.os.Backend;
import org.jompe.platform.os.LazyBackend;
import org.jompe.platform.os.Unavailable;
import org.jompe.platform.simulated.Simulation;

/** Tries every back end once, and collects a {@link Diagnosis}. */
final class Examination {
    private final PlatformOptions options;
    private final Host host;
    private final List<FoundMeter> meters = new ArrayList<>();
    private final List<FoundKnob> knobs = new ArrayList<>();
    private final List<Missing> missing = new ArrayList<>();

    Examination(PlatformOptions options) {
        this.options = options;
        this.host = options.host();
    }

    Diagnosis ofMachine() {
        List<Source> sources = new ArrayList<>();
        for (LazyBackend<HardwareMeter> backend : options.meter().on(host)) {
            examine(backend, meter -> {
                meters.add(new FoundMeter(backend.name(), meter.resolutionSeconds(), meter.parts()));
                sources.add(meter.source());
            });
        }
        sources.add(Objects.requireNonNullElseGet(options.estimate(), () -> Estimate.of(host.processor(), 1))
                .source());
        examineBinding();
        ThreadKnob.backends(host).forEach(backend -> examine(backend, knob -> add(knob, KnobPolicy.PROCESS)));
        SystemKnobs.preview(host).forEach(backend -> examine(backend, knob -> add(knob, KnobPolicy.SYSTEM)));
        return new Diagnosis(
                host.topology(), frequencyDomains(), sources.get(0), meters, knobs, missing, SystemKnobs.journal(host));
    }

    Diagnosis of(Simulation simulation) {
        Meter meter = simulation.meter();
        String name = "simulated " + meter.source().detail();
        meters.add(new FoundMeter(name, meter.resolutionSeconds(), List.of(new Part(name, Domain.PACKAGE, true))));
        add(simulation.frequency(), KnobPolicy.PROCESS);
        List<Double> mhz = simulation.model().steps().stream()
                .map(step -> (double) step.mhz())
                .toList();
        var domain = new FrequencyGroup(host.topology().online(), name, "", mhz);
        return new Diagnosis(
                host.topology(), List.of(domain), meter.source(), meters, knobs, missing, Optional.empty());
    }

    private <T extends Backend> void examine(LazyBackend<T> backend, Consumer<T> ifWorking) {
        T found = backend.working();
        if (found != null) {
            ifWorking.accept(found);
        }
        backend.failure().ifPresent(failure -> miss(backend.name(), failure));
        backend.close();
    }

    private void examineBinding() {
        try {
            Placer.ofCurrentThread().scheduler().require();
            knobs.add(new FoundKnob("proc_bind", List.of("primary", "close", "spread"), KnobPolicy.PROCESS));
        } catch (IOException e) {
            miss("proc_bind", e);
        }
    }

    private List<FrequencyGroup> frequencyDomains() {
        try {
            return FrequencyDomain.readAll(host).stream()
                    .map(domain -> new FrequencyGroup(
                            domain.cpus(),
                            domain.driver(),
                            domain.governor(),
                            domain.kilohertz().stream().map(step -> step / 1e3).toList()))
                    .toList();
        } catch (IOException e) {
            return List.of(); // The frequency knob is missing for the same reason, and gives it.
        }
    }

    private void add(Knob knob, KnobPolicy needs) {
        knobs.add(new FoundKnob(
                knob.kind().title(),
                IntStream.range(0, knob.levels()).mapToObj(knob::label).toList(),
                needs));
    }

    private void miss(String name, IOException failure) {
        missing.add(new Missing(name, String.valueOf(failure.getMessage()), Unavailable.stepsOf(failure)));
    }
}
