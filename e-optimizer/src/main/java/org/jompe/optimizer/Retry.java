package org.jompe.optimizer;

/**
 * Tries again a better configuration that the deadline has ruled out, and gives up at its first miss.
 *
 * <p>A load that slows long executions may spare short ones, so a region that has stepped down cannot always tell from
 * its own time that the load has gone.
 */
final class Retry implements Stage {

    private static final int EXECUTIONS = 4;

    private final Tuning tuning;
    private final Trial trial;
    private final Watch watch;
    private final Batch batch;
    private boolean missed;

    Retry(Tuning tuning, Trial trial, Watch watch) {
        this.tuning = tuning;
        this.trial = trial;
        this.watch = watch;
        this.batch = tuning.newBatch();
    }

    @Override
    public Configuration configuration() {
        return trial.configuration;
    }

    @Override
    public boolean record(Measurement measurement) {
        batch.add(measurement, 1);
        missed = measurement.seconds() > tuning.judge.bounds().seconds();
        return missed || (batch.weight() >= EXECUTIONS && tuning.isSample(batch, 0));
    }

    @Override
    public Stage decide() {
        batch.summarise();
        tuning.timeline.add(Findings.Phase.SEARCH, trial.configuration, batch);
        trial.executions += batch.weight();
        if (!missed) {
            double before = trial.time.mean();
            tuning.ledger.revise(trial, batch);
            if (trial.time.mean() < before - RetrySchedule.RELIEF) {
                tuning.judge.headroom.forgetSince(trial.time);
            }
            watch.reconsider();
        }
        return watch;
    }
}
