package org.jompe.tuning;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jompe.optimizer.Configuration;

/** The decisions that a {@link Plan} has worked out, kept so that going back to one allocates nothing. */
final class Decisions {
    /** More than a tuner remembers. */
    private static final int MOST_KEPT = 512;

    private final Plan plan;
    private final int constraints;
    private final Map<Configuration, Decision> kept = new HashMap<>();

    Decisions(Plan plan, int constraints) {
        this.plan = plan;
        this.constraints = constraints;
    }

    /** Returns a configuration's decision, and may forget any other but the choice's. Only one thread at a time may call this. */
    Decision of(Configuration configuration, Configuration choice) {
        Decision known = kept.get(configuration);
        if (known == null) {
            if (kept.size() >= MOST_KEPT) {
                kept.keySet().retainAll(Set.of(choice));
            }
            known = new Decision(plan, configuration, constraints);
            kept.put(configuration, known);
        }
        return known;
    }

    /** Any thread may call this. */
    Setting describe(Configuration configuration) {
        return plan.layout.describe(new Decision(plan, configuration, 0));
    }
}
