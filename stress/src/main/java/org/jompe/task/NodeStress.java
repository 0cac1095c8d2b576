package org.jompe.task;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.II_Result;

/** A task whose predecessors end while its creator is still adding it becomes ready exactly once. */
@JCStressTest
@Outcome(id = "1, 0", expect = ACCEPTABLE, desc = "Its creator finds it ready.")
@Outcome(id = "0, 1", expect = ACCEPTABLE, desc = "Its last predecessor releases it.")
@State
public class NodeStress {
    private final Pair pair = new Pair();
    private final Node first = new Node(pair.root(0));
    private final Node second = new Node(pair.root(0));

    @Actor
    public void creator(II_Result result) {
        Node successor = new Node(pair.root(0));
        pair.rendezvous.meet();
        successor.follow(first);
        successor.follow(second);
        result.r1 = successor.seal() ? 1 : 0;
    }

    @Actor
    public void predecessors(II_Result result) {
        Runner runner = pair.arena.runner(1);
        pair.rendezvous.meet();
        first.release(runner);
        second.release(runner);
        runner.runNext(null);
        result.r2 = (int) runner.deque.size();
    }
}
