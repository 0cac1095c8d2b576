package org.jompe.lowered;

/** One {@code region} in the source. */
public final class RegionSite {
    private final int params;

    /** Describes the region; {@code name} and {@code objective} may be empty. */
    public RegionSite(String place, String name, String objective, String... paramNames) {
        this.params = paramNames.length;
    }

    /** Starts to describe one execution. */
    public RegionExecution prepare() {
        return new RegionExecution(params);
    }
}
