package org.jompe.analysis.dvs.profile;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jompe.analysis.dvs.outline.Outline;
import org.jompe.analysis.dvs.outline.Site;
import org.jompe.analysis.dvs.probe.Recording;
import org.jompe.analysis.dvs.store.Sources;
import org.jompe.analysis.launch.Scratch;
import org.jompe.document.Units;
import org.jompe.platform.Platform;
import org.jompe.platform.knob.Knob;
import org.jompe.translator.files.InputException;
import org.jompe.translator.files.SourceFile;

/** Takes a {@link Profile}: finds out which sites can afford probes, then runs the program at each setting. */
public final class Profiler {
    /** What a directive adds to each change of setting while the JIT has yet to compile the runtime. */
    private static final double RUNTIME_SECONDS = 40e-6;

    /** With few settings each is repeated, so that one disturbed run does not decide. */
    private static final int LEAST_RUNS = 5;

    private static final double SHORT_RUN_SECONDS = 1;

    private final Subject subject;
    private final Bench bench;
    private final Consumer<String> notes;
    private final int top;

    private Profiler(Subject subject, Bench bench, Consumer<String> notes) {
        this.subject = subject;
        this.bench = bench;
        this.notes = notes;
        top = bench.settings().size() - 1;
    }

    /**
     * Profiles a program.
     *
     * @param knob the frequency or the core type
     * @param steps how many frequencies to use at most
     * @param notes hears of progress and warnings, a line at a time
     */
    public static Profile profile(Subject subject, Platform platform, Knob.Kind knob, int steps, Consumer<String> notes)
            throws InputException, InterruptedException {
        try (var scratch = new Scratch()) {
            scratch.abandonAtShutdown();
            return new Profiler(subject, Bench.of(platform, knob, steps, notes), notes).profileIn(scratch.folder());
        } catch (IOException failure) {
            throw Scratch.unusable(failure);
        }
    }

    private Profile profileIn(Path scratch) throws IOException, InputException, InterruptedException {
        List<Path> files = subject.build()
                .compile(Map.of(), List.of(), Files.createTempDirectory(scratch, "classes"))
                .sources();
        List<Outline.Source> texts = new ArrayList<>();
        List<Sources.Entry> digests = new ArrayList<>();
        for (Path path : files) {
            SourceFile file = SourceFile.translate(path, subject.encoding());
            texts.add(new Outline.Source(file.location().toString(), file.text()));
            digests.add(Sources.Entry.of(path.toRealPath(), file.text()));
        }
        Outline outline = Outline.of(texts, notes);
        List<Site> sites = outline.sites();
        if (bench instanceof SimulatedBench
                && sites.stream().allMatch(site -> bench.simulatedName(site).isEmpty())) {
            notes.accept(subject.source()
                    + ": warning: JOMPE_SIMULATED_BOUNDNESS names no part of it, so all are simulated alike;"
                    + " give its memory-bound methods a low value, as in 1,search=0.1");
        }
        var runner = new Runner(subject, files, outline, scratch, notes);
        var budget = new Budget(sites.stream().map(Site::id).collect(toSet()));
        Recording first = scout(runner, budget, sites);
        var tree = new CallTree(measure(runner, first, sites), bench instanceof SimulatedBench);
        List<Power> powers =
                IntStream.rangeClosed(0, top).mapToObj(bench::power).toList();
        var derivation = new Derivation(outline, tree, bench.settings(), powers, bench::simulatedName);
        var conditions = new Profile.Conditions(
                bench.name(),
                bench.energy(),
                bench.settings(),
                bench.transitionSeconds() + RUNTIME_SECONDS,
                Budget.shareOfProbes(first),
                first.warmUpSeconds());
        return new Profile(
                new Sources(subject.encoding().name(), digests).fromHere(),
                conditions,
                derivation.program(),
                derivation.regions(budget.untimed()),
                tree.transitions());
    }

    /** Runs at the default setting with ever fewer probes, and returns the first run in which they cost little. */
    private Recording scout(Runner runner, Budget budget, List<Site> sites)
            throws IOException, InputException, InterruptedException {
        for (boolean isFirst = true; ; isFirst = false) {
            runner.compile(budget.probed());
            notes.accept("running with probes at " + budget.probed().size() + " of " + sites.size() + " sites");
            Recording run = bench.at(top, sites, runner::run);
            if (isFirst && run.delegated()) {
                notes.accept("running again, to follow the thread that does the work");
                runner.followHelper();
                run = bench.at(top, sites, runner::run);
            }
            if ((!isFirst && Budget.admits(run)) || !budget.thinOut(run)) {
                if (run.total().seconds() < SHORT_RUN_SECONDS) {
                    notes.accept(subject.source() + ": warning: the program ran for only "
                            + Units.scaled(run.total().seconds(), "s")
                            + ", much of which may be the JIT's warm-up; give it more work");
                }
                return run;
            }
        }
    }

    /** Returns the runs by setting. They are made in a mixed order, so that a drift does not pass for CPU-boundness. */
    private List<List<Recording>> measure(Runner runner, Recording first, List<Site> sites)
            throws InputException, InterruptedException {
        int settings = top + 1;
        int repeats = settings >= LEAST_RUNS ? 1 : 3;
        List<List<Recording>> runs =
                Stream.<List<Recording>>generate(ArrayList::new).limit(settings).toList();
        runs.get(top).add(first);
        List<Integer> order = new ArrayList<>(IntStream.range(0, settings * repeats - 1)
                .mapToObj(run -> run % settings)
                .toList());
        Collections.shuffle(order, new Random(settings));
        for (int done = 0; done < order.size(); done++) {
            int setting = order.get(done);
            notes.accept("run " + (done + 1) + " of " + order.size() + ": "
                    + bench.settings().get(setting).label());
            runs.get(setting).add(bench.at(setting, sites, runner::run));
        }
        return runs;
    }
}
