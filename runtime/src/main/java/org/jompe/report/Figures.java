package org.jompe.report;

import java.util.LinkedHashMap;
import java.util.Map;

/** The figures that the application adds to reports. Thread-safe. */
public final class Figures {
    private static final Map<String, Double> FIGURES = new LinkedHashMap<>();

    private Figures() {}

    /** Adds a figure, or replaces the one of that name. */
    public static synchronized void put(String name, double value) {
        FIGURES.put(name, value);
    }

    static synchronized Map<String, Double> copy() {
        return new LinkedHashMap<>(FIGURES);
    }
}
