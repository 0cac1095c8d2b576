package org.jompe.analysis.flags;

import java.util.Map;
import java.util.function.Function;
import org.jompe.document.Chart;
import org.jompe.document.Markup;
import org.jompe.document.Page;

/** Writes findings as a page: the verdict, the plots of effects, then what was left out. */
final class PageReport {
    private final Findings findings;
    private final Study.Result result;
    private final Markup page = new Markup();

    PageReport(Findings findings) {
        this.findings = findings;
        this.result = findings.result;
    }

    String write() {
        String title = "JVM flags for least " + findings.goal;
        page.open("main").open("header").leaf("h1", title);
        page.leaf(
                "small", "JDK " + findings.jdk + " \u00b7 " + findings.effort() + " \u00b7 energy: " + findings.source);
        page.close();
        verdict();
        findings.families().forEach(this::family);
        list("Discarded", result.discarded(), Fault::detail);
        list("Left out", findings.leftOut, Function.identity());
        page.leaf(
                "footer",
                "kE = kT \u00d7 kP: the factors on energy, time and power. p is the Mann-Whitney test's on "
                        + findings.goal + ", corrected for the number of flags by Holm's method. Rows with p above "
                        + Effect.RISK + " are pale. Whiskers hold 99% for all the rows of a table together.");
        page.close();
        return Page.of(Findings.FORMAT, title, page, Page.styleSheet(PageReport.class, "flags.css"));
    }

    private void verdict() {
        page.open("section");
        page.leaf("h2", findings.gain().isPresent() ? "A confirmed gain" : "No real gain");
        String command = findings.gain()
                .map(findings::commandWith)
                .orElse(findings.study.command())
                .toString();
        page.leaf("code", command, "class", "paste");
        page.leaf(
                "p",
                findings.conclusion() + findings.composition().map(" "::concat).orElse(""));
        page.open("dl", "class", "figures");
        figure("Energy", "kE", Goal.ENERGY);
        figure("Time", "kT", Goal.TIME);
        figure("Power", "kP", Goal.POWER);
        page.close();
        findings.caveat().ifPresent(caveat -> page.leaf("p", caveat, "class", "warning"));
        findings.shortfall().ifPresent(shortfall -> page.leaf("p", shortfall, "class", "warning"));
        page.open("div", "class", "charts");
        var plot = new RunPlots(page, findings.goal);
        if (!result.search().generations().isEmpty()) {
            plot.search(result.search().generations(), result.plain());
        }
        result.verdict().ifPresent(verdict -> plot.confirmation(verdict.runs()));
        page.close().close();
    }

    private void figure(String name, String factor, Goal quantity) {
        String plain = Chart.amount(quantity.of(result.plain()), quantity.unit);
        findings.gain()
                .ifPresentOrElse(
                        verdict -> Page.figure(
                                page,
                                name,
                                Chart.amount(
                                        quantity.of(Sample.mean(verdict.runs().with())), quantity.unit),
                                "from " + plain + "; " + factor + " "
                                        + Phrases.k(verdict.effect().k(quantity))),
                        () -> Page.figure(page, name, plain, "the plain command"));
    }

    private void family(Findings.Family family) {
        Page.openSection(page, family.title(), family.method());
        new EffectPlot(page, family.effects(), findings.goal).draw();
        page.close();
    }

    private <T> void list(String title, Map<FlagSet, T> reasons, Function<T, String> words) {
        if (!reasons.isEmpty()) {
            page.open("section").leaf("h2", title).open("ul");
            reasons.forEach((flags, reason) -> page.open("li")
                    .leaf("code", flags.toString())
                    .text(": " + words.apply(reason))
                    .close());
            page.close().close();
        }
    }
}
