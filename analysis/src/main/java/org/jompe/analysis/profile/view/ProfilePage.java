package org.jompe.analysis.profile.view;

import java.nio.file.Path;
import java.util.List;
import org.jompe.analysis.launch.JavaCommand;
import org.jompe.analysis.profile.Cost;
import org.jompe.analysis.profile.Frame;
import org.jompe.analysis.profile.Profile;
import org.jompe.analysis.profile.ProfileWriter;
import org.jompe.analysis.profile.Ranked;
import org.jompe.analysis.profile.Region;
import org.jompe.analysis.profile.Run;
import org.jompe.document.Chart;
import org.jompe.document.Markup;
import org.jompe.document.Page;
import org.jompe.document.Units;

/** A profile as one page: its parts, the distribution graph, a flame graph and the annotated source. */
final class ProfilePage {
    private static final int METHODS = 12;
    private static final int MORE_METHODS = 200;

    private final Markup page = new Markup();
    private final Profile profile;
    private final Cost ofMethods;
    private final Listings listings;

    private ProfilePage(Profile profile, List<Path> sourceFolders) {
        this.profile = profile;
        ofMethods = profile.ofMethods();
        listings = new Listings(profile, sourceFolders);
    }

    static String of(Profile profile, List<Path> sourceFolders) {
        return finish("Energy profile", new ProfilePage(profile, sourceFolders).layOut());
    }

    static String finish(String title, Markup body) {
        return Page.of(ProfileWriter.FORMAT, title, body, Page.styleSheet(ProfilePage.class, "profile.css"));
    }

    static String width(double share) {
        return "width:" + Units.percent(share, 3);
    }

    private Markup layOut() {
        page.open("main");
        addHeader();
        if (profile.restriction().isEmpty()) {
            PartsBar.addBar(page.open("section"), profile, 1);
            PartsBar.addFigures(page, profile);
            page.close();
        }
        if (!profile.regions().isEmpty()) {
            addSection("Regions", "With all that they call, and their workers", this::addRegions);
        }
        if (!profile.traces().isEmpty()) {
            addSection("Methods", "Without what they call; shares are of all methods", this::addMethods);
            addSection("Call paths", "Click a box to zoom, and the top one to return", this::addFlameGraph);
            addSection("Source", "A line's total includes what it calls", () -> listings.addTo(page));
        }
        String footer = Units.count(profile.samples()) + " samples, on Java "
                + profile.run().javaVersion() + ".";
        return page.leaf("footer", footer).close();
    }

    private void addHeader() {
        Run run = profile.run();
        Cost total = profile.total();
        String within = profile.restriction().isEmpty() ? "" : " of " + profile.restriction();
        page.open("header").leaf("h1", "Energy profile" + within);
        page.leaf("code", JavaCommand.abridge(run.command()), "class", "command", "title", run.command());
        page.open("dl", "class", "figures");
        Page.figure(
                page, "Energy", Chart.amount(total.joules(), "J"), run.source().toString());
        if (run.tellsMemory()) {
            Page.figure(page, "Processor", Chart.amount(total.processorJoules(), "J"), "");
            Page.figure(page, "Memory", Chart.amount(total.memoryJoules(), "J"), "");
        }
        Page.figure(page, "Run time", Chart.amount(run.seconds(), "s"), "");
        Page.figure(page, "CPU time", Chart.amount(total.cpuSeconds(), "s"), "");
        if (within.isEmpty()) {
            Page.figure(page, "Mean power", Chart.amount(total.joules() / run.seconds(), "W"), "");
        }
        page.close();
        Wording.notes(profile).forEach(note -> page.leaf("p", note, "class", "warning"));
        page.close();
    }

    private void addSection(String title, String remark, Runnable content) {
        Page.openSection(page, title, remark);
        content.run();
        page.close();
    }

    private void addRegions() {
        for (Ranked<Region> row : profile.regions()) {
            page.open("div", "class", "row").open("span", "title", row.item().place());
            page.leaf("strong", row.item().name());
            if (!row.item().place().endsWith(row.item().name())) {
                page.leaf("small", row.item().place().replaceFirst(".*/", ""));
            }
            page.close();
            finishRow(row.total(), ofMethods);
        }
    }

    private void addMethods() {
        List<Ranked<Frame>> methods = profile.methods().stream()
                .filter(row -> row.own().joules() > 0)
                .limit(METHODS + MORE_METHODS)
                .toList();
        methods.stream()
                .limit(METHODS)
                .forEach(row -> addMethod(row, methods.get(0).own()));
        if (methods.size() > METHODS) {
            page.open("details", "class", "more").leaf("summary", "The next " + (methods.size() - METHODS));
            methods.stream()
                    .skip(METHODS)
                    .forEach(row -> addMethod(row, methods.get(0).own()));
            page.close();
        }
        if (profile.run().tellsMemory()) {
            addKey("methods", "Processor", "memory", "Memory");
        }
    }

    private void addMethod(Ranked<Frame> row, Cost dearest) {
        Frame method = row.item();
        String title = method.name() + ": " + Chart.amount(row.total().joules(), "J") + " with what it calls";
        page.open("div", "class", "row").open("span", "title", title);
        listings.anchorOf(method)
                .ifPresentOrElse(
                        anchor -> page.leaf("a", method.shortName(), "href", "#" + anchor),
                        () -> page.text(method.shortName()));
        page.close();
        finishRow(row.own(), dearest);
    }

    private void finishRow(Cost cost, Cost fullWidth) {
        page.open("span", "class", "length").open("span", "style", width(cost.shareOf(fullWidth)));
        if (cost.memoryJoules() > 0) {
            page.leaf("span", "", "class", "memory", "style", width(cost.memoryJoules() / cost.joules()));
        }
        page.close().close();
        page.leaf("b", Chart.amount(cost.joules(), "J")).leaf("small", Wording.share(cost, ofMethods));
        page.close();
    }

    private void addFlameGraph() {
        FlameGraph.addTo(page, profile);
        addKey("program", "Program and libraries", "jdk", "JDK", "runtime", "Jompe's runtime");
    }

    private void addKey(String... stylesAndMeanings) {
        Page.keys(page.open("p", "class", "keys"), stylesAndMeanings);
        page.close();
    }
}
