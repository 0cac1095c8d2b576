package org.jompe.analysis.profile.view;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jompe.analysis.launch.JavaCommand;
import org.jompe.analysis.profile.Cost;
import org.jompe.analysis.profile.Frame;
import org.jompe.analysis.profile.Profile;
import org.jompe.analysis.profile.Ranked;
import org.jompe.analysis.profile.Run;
import org.jompe.document.Units;

/** A profile as a screenful of text. */
final class Summary {
    static final String TITLE = "Energy profile of ";

    private static final int METHODS = 12;
    private static final int LINES = 8;
    private static final int PATHS = 5;
    private static final int PATH_FRAMES = 4;

    /** A row with less of the methods' joules is left out. */
    private static final double LEAST_SHARE = 0.002;

    private final Profile profile;
    private final Cost ofMethods;

    private Summary(Profile profile) {
        this.profile = profile;
        ofMethods = profile.ofMethods();
    }

    static String of(Profile profile) {
        Summary summary = new Summary(profile);
        return summary.heading()
                + summary.parts()
                + summary.regions()
                + summary.ranking("Method", profile.methods(), METHODS, Frame::name)
                + summary.ranking("Line", profile.lines(), LINES, line -> line.shortName() + ":" + line.line())
                + summary.ranking("Call path", profile.paths(), PATHS, Summary::endOf)
                + Wording.notes(profile).stream()
                        .map(note -> "\n" + Wording.printable(note) + "\n")
                        .collect(joining());
    }

    private String heading() {
        Run run = profile.run();
        String within = profile.restriction().isEmpty() ? "" : " in " + profile.restriction() + ", of a run of";
        return Wording.printable(TITLE + JavaCommand.abridge(run.command())) + "\n"
                + Wording.printable("%s%s %s, %s; %s samples"
                        .formatted(
                                Wording.joules(profile.total().joules()),
                                within.isEmpty() ? " in" : within,
                                Units.scaled(run.seconds(), "s"),
                                run.source(),
                                Units.count(profile.samples())))
                + "\n";
    }

    private String parts() {
        Grid grid = new Grid("Part", headings("Energy", "CPU time"));
        Cost total = profile.total();
        profile.parts().forEach((part, cost) -> grid.add(part.label, figures(cost, total, cpuTime(cost))));
        return profile.restriction().isEmpty() ? grid.toText() : "";
    }

    private String regions() {
        Grid grid = new Grid("Region", headings("Energy", "CPU time"));
        profile.regions()
                .forEach(row ->
                        grid.add(Wording.title(row.item()), figures(row.total(), ofMethods, cpuTime(row.total()))));
        return grid.toText();
    }

    private <T> String ranking(String title, List<Ranked<T>> ranking, int most, Function<T, String> name) {
        Grid grid = new Grid(title, headings("Own", "Total"));
        ranking.stream()
                .filter(row -> row.own().shareOf(ofMethods) >= LEAST_SHARE)
                .limit(most)
                .forEach(row -> grid.add(
                        name.apply(row.item()),
                        figures(row.own(), ofMethods, Wording.joules(row.total().joules()))));
        return grid.toText();
    }

    private List<String> headings(String first, String last) {
        return profile.run().tellsMemory()
                ? List.of(first, "Share", "Processor", "Memory", last)
                : List.of(first, "Share", last);
    }

    private List<String> figures(Cost cost, Cost whole, String last) {
        List<String> figures = new ArrayList<>(List.of(Wording.joules(cost.joules()), Wording.share(cost, whole)));
        if (profile.run().tellsMemory()) {
            figures.add(Wording.joules(cost.processorJoules()));
            figures.add(Wording.joules(cost.memoryJoules()));
        }
        figures.add(last);
        return figures;
    }

    private static String cpuTime(Cost cost) {
        return cost.cpuSeconds() > 0 ? Units.scaled(cost.cpuSeconds(), "s") : "";
    }

    private static String endOf(List<Frame> path) {
        int skipped = Math.max(0, path.size() - PATH_FRAMES);
        return path.stream().skip(skipped).map(Frame::shortName).collect(joining(" > ", skipped > 0 ? "... " : "", ""));
    }
}
