package org.jompe.report;

import static org.jompe.document.Units.amount;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jompe.document.Units;
import org.jompe.optimizer.Findings;
import org.jompe.tuning.Energy;
import org.jompe.tuning.History;
import org.jompe.tuning.RegionSummary;

/** Lays a snapshot out for a terminal: sections of labelled rows. */
final class TextReport {
    private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Cc}]{2,}|[\\p{Cc}]");

    private final StringBuilder text = new StringBuilder();
    private final List<Row> rows = new ArrayList<>();

    private TextReport() {}

    static String of(Snapshot snapshot) {
        TextReport report = new TextReport();
        report.addProcess(snapshot);
        snapshot.regions().forEach(report::addRegion);
        return report.text.toString();
    }

    private void addProcess(Snapshot snapshot) {
        snapshot.figures().forEach((name, value) -> row(name, Units.figure(value)));
        row("elapsed", amount(snapshot.elapsedSeconds(), "s"));
        row("CPU time", amount(snapshot.cpuSeconds(), "s"));
        Energy energy = snapshot.energy();
        row("energy", amount(energy.joules(), "J") + Wording.span(energy) + ", " + energy.source());
        addShare(energy);
        snapshot.notes().forEach(note -> row("note", note));
        endSection("Jompe report");
    }

    private void addRegion(RegionSummary region) {
        if (!region.objective().isEmpty()) {
            row("objective", region.objective());
        }
        row("executions", region.executions() + (region.failures() > 0 ? ", " + region.failures() + " failed" : ""));
        row(
                "time",
                amount(region.seconds(), "s") + ", " + Units.scaled(region.seconds() / region.executions(), "s")
                        + " each");
        row("CPU time", amount(region.cpuSeconds(), "s"));
        for (Energy part : region.energy()) {
            row("energy", amount(part.joules(), "J") + ", " + part.source());
            addShare(part);
        }
        for (RegionSummary.Bound bound : region.bounds()) {
            row("bound", bound.constraint() + ": " + Wording.outcome(bound));
        }
        RegionSummary.Choice choice = region.choice();
        if (choice.outOfReach()) {
            row("warning", Wording.OUT_OF_REACH);
        }
        String state = choice.settled() ? " (settled)" : " (not settled yet)";
        row("configuration", choice.setting() + (region.objective().isEmpty() ? "" : state));
        History history = region.history();
        if (history != null) {
            addHistory(history);
        }
        text.append('\n');
        String place = region.name().equals(region.place()) ? "" : " at " + region.place();
        endSection(("Region " + region.name()).strip() + place);
    }

    private void addShare(Energy energy) {
        if (!Double.isNaN(energy.ownJoules())) {
            row("our share", Wording.share(energy));
        }
    }

    private void addHistory(History history) {
        row("search", Wording.search(history));
        Findings.Saving energy = history.findings().energySaving();
        Findings.Saving time = history.findings().timeSaving();
        if (energy != null && time != null && Wording.leftDefault(energy)) {
            String source = history.source().kind().name().toLowerCase(Locale.ROOT);
            row(
                    "saving",
                    Wording.change(energy) + " " + source + " energy than the default (" + Wording.interval(energy)
                            + ")");
            row("", Wording.change(time) + " time (" + Wording.interval(time) + ")");
        } else if (energy != null) {
            row("saving", "none: the choice is the default");
        }
    }

    private void row(String label, String value) {
        rows.add(new Row(oneLine(label), oneLine(value)));
    }

    private void endSection(String heading) {
        int width = rows.stream().mapToInt(row -> row.label().length()).max().orElse(0);
        text.append(oneLine(heading)).append('\n');
        for (Row row : rows) {
            String padding = " ".repeat(width - row.label().length());
            text.append("  " + row.label() + padding + "  " + row.value() + "\n");
        }
        rows.clear();
    }

    /** Keeps the application's text from breaking the layout or steering the terminal. */
    private static String oneLine(String text) {
        return BLANKS.matcher(text).replaceAll(" ");
    }

    private record Row(String label, String value) {}
}
