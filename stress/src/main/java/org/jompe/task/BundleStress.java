package org.jompe.task;

import static org.jompe.stress.Tally.EACH_ONCE;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import org.jompe.stress.Rendezvous;
import org.jompe.stress.Tally;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;

/** A task runs once if a {@link Bundle} has accepted it, and otherwise not at all. */
@JCStressTest
@Outcome(id = "[0-3], " + EACH_ONCE, expect = ACCEPTABLE, desc = "So many were added before the bundle closed.")
@State
public class BundleStress {
    private static final int TASKS = 4;

    private final Pair pair = new Pair();
    private final Tally tally = new Tally(TASKS);
    private final Bundle bundle;

    public BundleStress() {
        pair.root(0).bundleSize = TASKS;
        bundle = new Bundle(pair.root(0), Pair.CONTROLS, task(0));
        pair.push(bundle);
    }

    @Actor
    public void creator(LL_Result result) {
        pair.start(0);
        int added = 0;
        for (int number = 1; number < TASKS; number++) {
            Rendezvous.dawdle();
            if (bundle.add(task(number), Pair.CONTROLS)) {
                added++;
            } else {
                tally.count(number);
            }
        }
        result.r1 = added;
    }

    @Actor
    public void thief() {
        Runner runner = pair.start(1);
        pair.stealAndRun();
        runner.drain(); // The halves that the bundle has split off.
    }

    @Arbiter
    public void judge(LL_Result result) {
        result.r2 = pair.root(0).isJoined() ? tally.verdict() : "never joined";
    }

    private Task.Body task(int number) {
        return stack -> tally.count(number);
    }
}
