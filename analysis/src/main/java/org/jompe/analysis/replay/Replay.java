package org.jompe.analysis.replay;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jompe.analysis.table.Table;
import org.jompe.analysis.table.Table.Row;
import org.jompe.optimizer.Configuration;
import org.jompe.optimizer.Measurement;
import org.jompe.optimizer.SearchKind;
import org.jompe.optimizer.Tuner;
import org.jompe.optimizer.Workload;
import org.jompe.translator.files.InputException;

/**
 * Runs the {@link Tuner} of live regions against a table. An execution takes its row's time and power, each multiplied
 * by lognormal noise of its own. The same arguments give the same result.
 */
public final class Replay {
    private static final int RUNS_AT_ONCE = 4096;

    private final Table table;
    private final Target target;
    private final Plan plan;
    private final Landscape landscape;

    /**
     * How much to replay.
     *
     * @param noise the standard deviation of the noise's logarithm
     */
    public record Plan(double noise, long seed, int runs, int executions) {}

    /** Is told what ran. Runs and executions count from 1. */
    interface Listener {
        void ran(int run, int execution, Row row);
    }

    /** One run, counted from 1, and all the chance in it. */
    private record Run(int number, long tunerSeed, SplittableRandom noise) {}

    /**
     * Prepares a replay.
     *
     * @throws InputException if no row meets the Q bound
     */
    public Replay(Table table, Target target, Plan plan) throws InputException {
        this.table = table;
        this.target = target;
        this.plan = plan;
        this.landscape = new Landscape(table, target);
    }

    /** Returns whether any row keeps the bounds. If none does, the optimum is the one that comes closest. */
    public boolean isFeasible() {
        return landscape.keepsBounds(landscape.optimum());
    }

    /** Replays a search, and judges it by the rows' own values. */
    Score score(SearchKind search) {
        Tally tally = new Tally();
        for (Iterator<Run> runs = runs().iterator(); runs.hasNext(); ) {
            List<Run> batch = new ArrayList<>();
            while (runs.hasNext() && batch.size() < RUNS_AT_ONCE) {
                batch.add(runs.next());
            }
            // Summed in order, so that the number of processors does not change the last digit.
            batch.parallelStream()
                    .map(run -> play(run, search, new Tally()))
                    .toList()
                    .forEach(tally::add);
        }
        double executions = (double) plan.runs * plan.executions;
        return new Score(
                tally.excess / executions,
                tally.regret / plan.runs,
                tally.brokenRuns / plan.runs,
                tally.brokenExecutions / executions);
    }

    /** Returns the score of staying at the default configuration. */
    Score scoreOfDefault() {
        double excess = landscape.excess(landscape.defaultRow());
        double broken = landscape.keepsBounds(landscape.defaultRow()) ? 0 : 1;
        return new Score(excess, excess, broken, broken);
    }

    /** Plays the runs one after another. */
    void play(SearchKind search, Listener listener) {
        runs().forEach(run -> play(run, search, listener));
    }

    private Stream<Run> runs() {
        SplittableRandom seeds = new SplittableRandom(plan.seed);
        return IntStream.rangeClosed(1, plan.runs).mapToObj(number -> new Run(number, seeds.nextLong(), seeds.split()));
    }

    private <L extends Listener> L play(Run run, SearchKind search, L listener) {
        Tuner tuner = new Tuner(target.objective(), landscape.space(), search, Workload.RECORDED, run.tunerSeed);
        tuner.setBounds(target.bounds());
        for (int execution = 0; execution < plan.executions; execution++) {
            Configuration configuration = tuner.configuration();
            Row row = landscape.row(configuration);
            listener.ran(run.number, execution + 1, row);
            double seconds = row.seconds() * Math.exp(plan.noise * run.noise.nextGaussian());
            double watts = row.watts() * Math.exp(plan.noise * run.noise.nextGaussian());
            tuner.observe(configuration, new Measurement(seconds, seconds * watts, 0, 0, 0));
        }
        return listener;
    }

    Table table() {
        return table;
    }

    Plan plan() {
        return plan;
    }

    Landscape landscape() {
        return landscape;
    }

    private final class Tally implements Listener {
        private double excess;
        private double regret;
        private double brokenRuns;
        private double brokenExecutions;

        @Override
        public void ran(int run, int execution, Row row) {
            double broken = landscape.keepsBounds(row) ? 0 : 1;
            excess += landscape.excess(row);
            brokenExecutions += broken;
            if (execution == plan.executions) {
                regret += landscape.excess(row);
                brokenRuns += broken;
            }
        }

        void add(Tally other) {
            excess += other.excess;
            regret += other.regret;
            brokenRuns += other.brokenRuns;
            brokenExecutions += other.brokenExecutions;
        }
    }
}
