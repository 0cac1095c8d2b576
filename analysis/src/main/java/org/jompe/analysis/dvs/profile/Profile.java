package org.jompe.analysis.dvs.profile;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jompe.analysis.dvs.programme.Transition;
import org.jompe.analysis.dvs.store.Sources;
import org.jompe.analysis.dvs.store.Store;
import org.jompe.document.Format;
import org.jompe.translator.files.InputException;

/**
 * What a program and its regions cost at each setting of a knob.
 *
 * @param transitions how often one site came straight after another; here {@code from} and {@code to} are sites
 */
public record Profile(
        Sources sources, Conditions conditions, Figures program, List<Region> regions, List<Transition> transitions) {
    private static final Store<Profile> STORE =
            new Store<>(Profile.class, new Format("jompe-dvs-profile", 1), "jompe dvs profile");

    /**
     * How a profile was taken.
     *
     * @param platform the value of {@code JOMPE_PLATFORM}
     * @param energy where the joules come from
     * @param settings rising; the last is the default
     * @param transitionSeconds what a directive takes to change the setting once
     * @param probeShare the probes' own time as a share of the program's, at the default setting
     * @param warmUpSeconds what was left out as the JIT's warm-up, at the default setting
     */
    public record Conditions(
            String platform,
            String energy,
            List<Setting> settings,
            double transitionSeconds,
            double probeShare,
            double warmUpSeconds) {

        /** Checks that there is a choice. */
        public Conditions {
            if (settings.size() < 2 || !(transitionSeconds >= 0)) {
                throw new IllegalArgumentException("there must be two settings or more, and a time for a transition");
            }
        }

        /** Returns the index of the setting that needs no directive. */
        public int defaultSetting() {
            return settings.size() - 1;
        }

        /** Returns whether the machine was a model. */
        public boolean simulates() {
            return platform.startsWith("simulated");
        }
    }

    /** Checks that the parts fit together. */
    public Profile {
        int settings = conditions.settings.size();
        if (Stream.concat(Stream.of(program), regions.stream().map(Region::figures))
                .anyMatch(figures -> figures.seconds().size() != settings)) {
            throw new IllegalArgumentException("a region does not have a time for each setting");
        }
        if (regions.stream()
                .anyMatch(region -> region.span().file() >= sources.files().size())) {
            throw new IllegalArgumentException("a region is in none of the sources");
        }
        if (!(program.defaultSeconds() > 0 && program.joules().get(settings - 1) > 0)) {
            throw new IllegalArgumentException("the program takes no time or no energy");
        }
    }

    /** Reads a file that {@link #write} has written. */
    public static Profile read(Path file) throws InputException {
        Profile stored = STORE.read(file);
        return stored.with(stored.sources.readFrom(file));
    }

    /** Writes it as JSON. */
    public void write(Path file, Consumer<String> notes) throws InputException {
        STORE.write(file, with(sources.storedIn(file)), notes);
    }

    /** Returns a region's share of the program's time. */
    public double shareOf(Region region) {
        return region.figures().defaultSeconds() / program.defaultSeconds();
    }

    /** Returns a region for people, such as {@code src/Main.java:12-20 loop (relax)}. */
    public String describe(Region region) {
        int first = region.span().firstLine();
        int last = region.span().lastLine();
        return sources.path(region.span().file()) + ":" + first + (last > first ? "-" + last : "") + " " + region.kind()
                + " (" + region.name() + ")";
    }

    private Profile with(Sources others) {
        return new Profile(others, conditions, program, regions, transitions);
    }
}
