package org.jompe.lowered;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jompe.task.Dependence;
import org.jompe.task.Spawning;
import org.jompe.team.OutOfLine;
import org.jspecify.annotations.Nullable;

/**
 * A {@code task} with clauses: translated code states them, and then runs it.
 *
 * @param <X> what the compiler lets the body throw
 */
public final class TaskClauses<X extends Throwable> {
    private static final Set<Class<?>> BOXES = Set.of(
            Boolean.class,
            Byte.class,
            Short.class,
            Character.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class);

    private final Site<X> site;
    private final List<Dependence> dependences = new ArrayList<>();
    private boolean deferrable = true;
    private boolean isFinal;

    TaskClauses(Site<X> site) {
        this.site = site;
    }

    /** States an {@code if} clause. */
    public TaskClauses<X> when(boolean condition) {
        deferrable = condition;
        return this;
    }

    /** States a {@code final} clause. */
    public TaskClauses<X> finalIf(boolean condition) {
        isFinal = condition;
        return this;
    }

    /** States a dependence on a variable, which is a field of {@code holder} unless that is null. */
    public TaskClauses<X> variable(boolean writes, @Nullable Object holder, String name) {
        return add(writes, holder, name, 0);
    }

    /** States a dependence on an array's element. */
    public TaskClauses<X> element(boolean writes, Object array, long index) {
        return add(writes, array, "[]", index);
    }

    /** States a dependence on a variable that never changes, and so stands for its object under any other name too. */
    public TaskClauses<X> constant(boolean writes, @Nullable Object value, String name) {
        if (value != null && value.getClass().isArray()) {
            return element(writes, value, 0); // As in C, where an array and its section from 0 have one address.
        }
        return value != null && !isBoxed(value) ? add(writes, value, "", 0) : variable(writes, null, name);
    }

    /**
     * States a dependence on the object that a call returns. The call has been made twice: an object that is new each time,
     * such as a view, would order nothing.
     */
    @SuppressWarnings("ReferenceEquality")
    public TaskClauses<X> returned(boolean writes, @Nullable Object value, @Nullable Object again, String call) {
        if (isBoxed(value)) {
            throw refusal(call, "a value, not an object; name the variable or the array's element that holds it");
        }
        if (value != again) {
            throw refusal(call, "another object each time; name one that all the tasks share");
        }
        if (value == null && writes) {
            throw refusal(call, "null; create the object before the task");
        }
        return value == null ? this : constant(writes, value, call);
    }

    /** Creates the task. */
    public void run(OmpStack stack, TaskBody<X> body) {
        Slow.create(this, stack, body);
    }

    private void create(OmpStack stack, TaskBody<X> body) {
        if (Spawning.discards(stack)) {
            return;
        }
        if (deferrable && (dependences.isEmpty() ? Spawning.wantsToDefer(stack) : Spawning.canDefer(stack))) {
            site.defer(stack, body, isFinal, dependences);
            return;
        }
        if (!dependences.isEmpty()) {
            Spawning.awaitPredecessors(dependences, stack);
        }
        stack.include(body, isFinal);
    }

    private IllegalArgumentException refusal(String call, String complaint) {
        return new IllegalArgumentException(site.place + ": in `depend`, `" + call + "` returned " + complaint);
    }

    private static boolean isBoxed(@Nullable Object value) {
        return value != null && BOXES.contains(value.getClass());
    }

    private TaskClauses<X> add(boolean writes, @Nullable Object holder, String name, long index) {
        dependences.add(new Dependence(new Dependence.Location(holder, name, index), writes));
        return this;
    }

    @SuppressWarnings("serial")
    private static final class Slow extends OutOfLine {
        static <X extends Throwable> void create(TaskClauses<X> clauses, OmpStack stack, TaskBody<X> body) {
            clauses.create(stack, body);
        }
    }
}
