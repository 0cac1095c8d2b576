package org.jompe.analysis.flags;

import java.util.Map;
import java.util.function.Function;
import org.jompe.analysis.launch.JavaCommand;

/** Writes findings for a terminal. */
final class TextReport {
    private static final int MOST_LISTED = 12;
    private static final String ROW = "  %7s %7s %7s %5s %8s %1s  %s";

    private final Findings findings;
    private final Study.Result result;
    private final StringBuilder text = new StringBuilder();

    TextReport(Findings findings) {
        this.findings = findings;
        this.result = findings.result;
    }

    String write() {
        line("Least " + findings.goal + " for: "
                + JavaCommand.abridge(findings.study.command().toString()));
        line("JDK " + findings.jdk + "; " + findings.effort());
        line("Energy: " + findings.source);
        line("Plain command: " + Phrases.cost(result.plain()));
        findings.families().forEach(this::table);
        if (!findings.families().isEmpty()) {
            line("");
            line("kE = kT x kP: the factors on energy, time and power. p: Mann-Whitney on " + findings.goal + ",");
            line("corrected for the number of flags by Holm's method. *: p is at most " + Effect.RISK + ".");
        }
        findings.caveat()
                .ifPresent(caveat ->
                        line(caveat.replaceAll("(.{1,90})( |$)", "$1\n").strip()));
        findings.shortfall().ifPresent(this::line);
        list("Left out", findings.leftOut, Function.identity());
        list("Discarded", result.discarded(), Fault::detail);
        line("");
        if (!result.search().generations().isEmpty()) {
            line("Genetic search: " + Phrases.count(result.search().ranking().size(), "flag set") + " in "
                    + Phrases.count(result.search().generations().size(), "generation") + ".");
        }
        line(findings.conclusion());
        findings.composition().ifPresent(this::line);
        findings.gain().ifPresentOrElse(this::winner, () -> line("\nResult: no real gain"));
        return text.toString();
    }

    private void table(Findings.Family family) {
        line("");
        line(family.title() + " (" + family.method() + ")");
        line(ROW.formatted("kE", "kT", "kP", "runs", "p", "", "flags"));
        for (Effect effect : family.effects()) {
            line(ROW.formatted(
                    Phrases.k(effect.k(Goal.ENERGY)),
                    Phrases.k(effect.k(Goal.TIME)),
                    Phrases.k(effect.k(Goal.POWER)),
                    effect.runs(),
                    Phrases.p(effect.adjustedP()),
                    effect.isSignificant() ? "*" : "",
                    effect.flags()));
        }
    }

    private <T> void list(String title, Map<FlagSet, T> reasons, Function<T, String> words) {
        if (reasons.isEmpty()) {
            return;
        }
        line("");
        line(title);

        reasons.entrySet().stream()
                .limit(MOST_LISTED)
                .forEach(entry -> line("  " + entry.getKey() + ": " + words.apply(entry.getValue())));
        if (reasons.size() > MOST_LISTED) {
            line("  and " + (reasons.size() - MOST_LISTED) + " more, which the JSON and the page list");
        }
    }

    private void winner(Verdict verdict) {
        Effect effect = verdict.effect();
        line("With them: %s (kE %s, kT %s, kP %s)"
                .formatted(
                        Phrases.cost(Sample.mean(verdict.runs().with())),
                        Phrases.k(effect.k(Goal.ENERGY)),
                        Phrases.k(effect.k(Goal.TIME)),
                        Phrases.k(effect.k(Goal.POWER))));
        line("");
        line(findings.commandWith(verdict).toString());
    }

    private void line(String line) {
        text.append(line).append('\n');
    }
}
