package org.jompe.embed;

import static java.util.Objects.requireNonNull;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * A value for each class of body, which must not refer to that class. Thread-safe.
 *
 * <p>A class holds its value only weakly. One of the JDK's, such as {@code FutureTask}, would otherwise keep Jompe's class
 * loader for good.
 */
abstract class ByClass<T> extends ClassValue<WeakReference<T>> {
    private final Map<Class<?>, T> kept = new WeakHashMap<>();

    abstract T create(Class<?> body);

    final T valueOf(Class<?> body) {
        return requireNonNull(get(body).get());
    }

    @Override
    protected final synchronized WeakReference<T> computeValue(Class<?> body) {
        kept.putIfAbsent(body, create(body));
        return new WeakReference<>(kept.get(body));
    }
}
