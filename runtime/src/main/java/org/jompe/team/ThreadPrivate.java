package org.jompe.team;

import java.util.Map;
import java.util.function.Supplier;

/** The storage of a {@code threadprivate} field. Translated code only ever gets its cell. */
public final class ThreadPrivate<C> extends ThreadLocal<C> {
    private final Supplier<C> initialiser;

    /** Creates a variable whose cells are made on first use. */
    public ThreadPrivate(Supplier<C> initialiser) {
        this.initialiser = initialiser;
    }

    @Override
    @SuppressWarnings("unchecked") // Only this variable stores under its key.
    public C get() {
        Map<ThreadPrivate<?>, Object> values = ThreadContext.current().privates().values;
        C cell = (C) values.get(this);
        if (cell == null) {
            // Not computeIfAbsent, as the initialiser may read other such fields.
            cell = initialiser.get();
            values.put(this, cell);
        }
        return cell;
    }
}
