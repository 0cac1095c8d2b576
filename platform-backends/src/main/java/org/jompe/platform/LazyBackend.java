package org.jompe.platform;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A back end that is looked for once, when first wanted, and the reason if it is missing. */
final class LazyBackend<T extends Backend> {
    /** Looks for a back end, and throws the reason if the machine has none. */
    interface Discovery<T> {
        T discover() throws IOException;
    }

    private final String name;
    private final Discovery<T> discovery;
    private volatile boolean settled;
    private volatile @Nullable T backend;
    private @Nullable String absence;

    LazyBackend(String name, Discovery<T> discovery) {
        this.name = name;
        this.discovery = discovery;
    }

    /** Returns the back end if it works. After the first call this takes no lock, as every execution asks. */
    @Nullable
    T working() {
        if (!settled) {
            discover();
        }
        T found = backend;
        return found != null && found.fault() == null ? found : null;
    }

    /** Returns why the back end is missing or was lost, without looking for it. */
    synchronized Optional<String> note() {
        T found = backend;
        return Optional.ofNullable(found == null ? absence : found.fault())
                .map(reason -> name + " is unavailable: " + reason);
    }

    synchronized void close() {
        T found = backend;
        if (found != null) {
            found.close();
            absence = found.fault();
        }
        backend = null;
        settled = true;
    }

    private synchronized void discover() {
        if (settled) {
            return;
        }
        try {
            backend = discovery.discover();
        } catch (IOException e) {
            absence = e.getMessage();
        }
        settled = true;
    }
}
