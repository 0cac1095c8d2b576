package org.jompe.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DependencesTest {
    private final Dependences graph = new Dependences();
    private final Runner runner = new Arena(1).runner(0);

    @Test
    void readersFollowTheWriterAndTheNextWriterFollowsThemAll() {
        Node writer = add(true, on("x", true));
        Node first = add(false, on("x", false));
        Node second = add(false, on("x", false));
        add(false, on("x", true));
        add(true, on("y", true));

        assertReadyAfter(writer, 2);
        assertReadyAfter(first, 2);
        assertReadyAfter(second, 3);
    }

    @Test
    void aTaskThatNamesALocationTwiceDoesNotWaitForItself() {
        Node both = add(true, on("x", false), on("x", true), on("x", false));
        add(false, on("x", true));

        assertReadyAfter(both, 1);
    }

    @Test
    void sweepingKeepsTasksThatHaveNotEnded() {
        Node reader = add(true, on("x", false));
        for (int i = 0; i < 3000; i++) {
            add(true, on("other " + i, true)).release(runner);
        }
        add(false, on("x", true));

        assertReadyAfter(reader, 1);
    }

    private void assertReadyAfter(Node ended, int readySoFar) {
        ended.release(runner);
        runner.runNext(null);
        assertThat(runner.deque.size()).isEqualTo(readySoFar);
    }

    private Node add(boolean ready, Dependence... items) {
        Node node = new Node(Task.root(runner));
        assertThat(graph.add(node, List.of(items))).isEqualTo(ready);
        return node;
    }

    private static Dependence on(String name, boolean writes) {
        return new Dependence(new Dependence.Location(null, name, 0), writes);
    }
}
