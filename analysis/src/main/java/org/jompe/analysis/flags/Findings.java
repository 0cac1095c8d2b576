package org.jompe.analysis.flags;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jompe.analysis.launch.JavaCommand;
import org.jompe.document.Format;
import org.jompe.document.Units;
import org.jompe.platform.meter.Source;

/** What a study found, as text, as JSON and as a page. */
public final class Findings {
    /** The format that the JSON and the page name. */
    public static final Format FORMAT = new Format("jompe-flags", 1);

    /** With fewer, hardly any effect can be significant. */
    private static final int FEW_RUNS = 8;

    final FlagStudy study;
    final Goal goal;
    final String jdk;
    final Source source;
    final Map<FlagSet, String> leftOut;
    final Study.Result result;

    /** Effects that were tested together. */
    record Family(String title, String method, List<Effect> effects) {}

    Findings(FlagStudy study, String jdk, Source source, Map<FlagSet, String> leftOut, Study.Result result) {
        this.study = study;
        this.goal = study.goal();
        this.jdk = jdk;
        this.source = source;
        this.leftOut = leftOut;
        this.result = result;
    }

    /** Returns the report for a terminal, which ends with the command to paste or with "no real gain". */
    public String text() {
        return new TextReport(this).write();
    }

    /** Returns the report for programs. */
    public String json() {
        return new JsonReport(this).write();
    }

    /** Returns one HTML page with the plots. */
    public String page() {
        return new PageReport(this).write();
    }

    Optional<Verdict> gain() {
        return result.verdict().filter(Verdict::isGain);
    }

    JavaCommand commandWith(Verdict verdict) {
        return study.command().with(verdict.effect().flags().options());
    }

    List<Family> families() {
        List<Family> families = new ArrayList<>();
        families.add(new Family("Choices", "each alone against the plain command", result.comparison()));
        result.factorial()
                .ifPresent(factorial -> families.add(new Family(
                        "Main effects",
                        factorial.design() + ", " + Phrases.count(factorial.rounds(), "round"),
                        factorial.effects())));
        families.removeIf(family -> family.effects.isEmpty());
        return families;
    }

    /** Says in a sentence what the fresh runs showed. */
    String conclusion() {
        if (result.verdict().isEmpty()) {
            return "No flag set both looked better than the plain command and could be confirmed within the budget.";
        }
        Verdict verdict = result.verdict().get();
        Effect effect = verdict.effect();
        double k = effect.k(goal);
        String figures = "%s by %s (%s to %s, p %s) in %s fresh pairs of runs."
                .formatted(
                        goal,
                        Units.change(k),
                        Units.change(k / effect.margin()),
                        Units.change(k * effect.margin()),
                        Phrases.p(effect.p()),
                        effect.runs());
        String advice = verdict.isCutShort(goal) ? " That is too few to be sure; give a larger --budget." : "";
        return verdict.isGain()
                ? "The best flags changed " + figures
                : "The best candidate, " + effect.flags() + ", changed " + figures + advice;
    }

    /** Says how well the winner's flags compose, which chapter 6 of the thesis asks. */
    Optional<String> composition() {
        return gain().flatMap(verdict -> result.predicted())
                .map(ratios -> "Multiplied, their separate effects would give " + Units.change(goal.of(ratios)) + ".");
    }

    Optional<String> caveat() {
        return source.kind() == Source.Kind.MEASURED
                ? Optional.empty()
                : Optional.of("These joules are not measured. An estimated meter cannot see power change for any reason"
                        + " but CPU use, so kP tells only how many processors were kept busy.");
    }

    Optional<String> shortfall() {
        long thin = families().stream()
                .flatMap(family -> family.effects.stream())
                .filter(effect -> effect.runs() < FEW_RUNS && !effect.isSignificant())
                .count();
        int undecided = (int) thin + result.unstudied().size();
        return undecided == 0
                ? Optional.empty()
                : Optional.of(Phrases.count(undecided, "flag")
                        + " had too few runs to tell; give a larger --budget or a shorter list.");
    }

    String effort() {
        return Phrases.count(result.runs(), "run") + " in " + Phrases.duration(result.seconds());
    }
}
