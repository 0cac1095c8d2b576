package org.jompe.tuning;

import org.jompe.platform.Source;

/**
 * Joules from one source.
 *
 * @param seconds the time that they cover
 */
public record Energy(Source source, double joules, double seconds) {}
