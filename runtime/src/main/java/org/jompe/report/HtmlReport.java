package org.jompe.report;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jompe.document.Chart;
import org.jompe.document.Markup;
import org.jompe.document.Page;
import org.jompe.document.Units;
import org.jompe.tuning.Energy;
import org.jompe.tuning.RegionSummary;

/** Lays a snapshot out as one page, which has no script and loads nothing. */
final class HtmlReport {
    /** A browser labours under more sections than this. */
    private static final int MOST_SECTIONS = 100;

    private HtmlReport() {}

    static String of(Snapshot snapshot) {
        Markup page = new Markup().open("main");
        addProcess(page, snapshot);
        List<RegionSummary> regions = snapshot.regions();
        if (regions.size() > MOST_SECTIONS) {
            regions = regions.stream()
                    .sorted(Comparator.comparingDouble(RegionSummary::seconds).reversed())
                    .toList();
            page.leaf(
                    "p",
                    "The " + MOST_SECTIONS
                            + " regions that took longest have a section each. The JSON report has the details of all.",
                    "class",
                    "aside");
        }
        if (regions.isEmpty()) {
            page.leaf("p", "No region has run.", "class", "aside");
        } else if (regions.size() > 1) {
            addIndex(page, regions);
        }
        for (int i = 0; i < Math.min(regions.size(), MOST_SECTIONS); i++) {
            RegionSection.write(page, regions.get(i), anchor(i));
        }
        page.open("footer");
        snapshot.notes().forEach(note -> page.leaf("p", note));
        return Page.of(ReportFile.FORMAT, "Jompe report", page.close().close(), "");
    }

    private static void addProcess(Markup page, Snapshot snapshot) {
        Energy energy = snapshot.energy();
        page.open("header").leaf("h1", "Jompe report").open("dl", "class", "figures");
        Page.figure(page, "Elapsed", Units.amount(snapshot.elapsedSeconds(), "s"), "");
        Page.figure(page, "CPU time", Units.amount(snapshot.cpuSeconds(), "s"), "");
        Page.figure(page, "Energy" + Wording.span(energy), Units.amount(energy.joules(), "J"), sourceOf(energy));
        snapshot.figures().forEach((name, value) -> Page.figure(page, name, Units.figure(value), ""));
        page.close().close();
    }

    private static void addIndex(Markup page, List<RegionSummary> regions) {
        double longest =
                regions.stream().mapToDouble(RegionSummary::seconds).max().orElse(0);
        page.open("nav", "class", "scroll").open("table").open("tr");
        page.leaf("th", "Region").leaf("th", "Executions").leaf("th", "Energy").leaf("th", "Time");
        page.leaf("th", "", "class", "bar").close();
        for (int i = 0; i < regions.size(); i++) {
            RegionSummary region = regions.get(i);
            page.open("tr").open("td");
            if (i < MOST_SECTIONS) {
                page.leaf("a", RegionSection.titleOf(region), "href", "#" + anchor(i));
            } else {
                page.text(RegionSection.titleOf(region));
            }
            page.close();
            page.leaf("td", Units.count(region.executions()));
            String kinds = region.energy().stream()
                    .map(part -> part.source().kind().name().toLowerCase(Locale.ROOT))
                    .distinct()
                    .collect(Collectors.joining(" and "));
            page.open("td")
                    .text(Chart.amount(region.joules(), "J") + " ")
                    .leaf("small", kinds)
                    .close();
            page.leaf("td", Chart.amount(region.seconds(), "s"));
            Page.bar(page.open("td", "class", "bar"), region.seconds() / longest);
            page.close().close();
        }
        page.close().close();
    }

    static String sourceOf(Energy energy) {
        return energy.source() + (Double.isNaN(energy.ownJoules()) ? "" : ". Our share: " + Wording.share(energy));
    }

    private static String anchor(int region) {
        return "region-" + (region + 1);
    }
}
