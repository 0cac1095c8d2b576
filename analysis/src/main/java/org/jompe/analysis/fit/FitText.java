package org.jompe.analysis.fit;

import java.util.List;
import java.util.Locale;
import org.jompe.document.Units;

/** Writes a fit for people. */
final class FitText {
    private static final String ROW = "  %12s %12s %12s %12s %7s%n";

    private final Fit fit;
    private final String n;
    private final StringBuilder text = new StringBuilder();

    private FitText(Fit fit) {
        this.fit = fit;
        n = fit.sweep().parameter();
    }

    static String of(Fit fit, String metric) {
        return new FitText(fit).write(metric);
    }

    private String write(String metric) {
        Run.Subject subject = fit.sweep().subject();
        text.append(String.format(
                Locale.ROOT,
                "%s (%s, %d %s): %s, %s%s%n",
                fit.sweep().name(),
                subject.mode(),
                subject.threads(),
                subject.threads() == 1 ? "thread" : "threads",
                metric,
                subject.source(),
                subject.idleSubtracted() ? ", without idle power" : ""));
        say(verdict());
        equation();
        remark();
        points();
        return text.toString();
    }

    private void equation() {
        Line line = fit.line();
        if (fit.verdict() == Fit.Verdict.DOES_NOT_FIT) {
            say("That line is " + formula(line) + ". Do not predict with it.");
        } else {
            say(formula(line));
            say("a from " + interval(line.a()) + ", b from " + interval(line.b()) + ", with "
                    + Units.percent(Point.CONFIDENCE) + " confidence");
        }
    }

    private String formula(Line line) {
        double b = line.b().value();
        return "E = " + joules(line.a().value()) + " * " + n + (b < 0 ? " - " : " + ") + joules(Math.abs(b));
    }

    private String range(Fit part) {
        List<Point> points = part.sweep().points();
        return "from " + n + " = " + Units.figure(points.get(0).n()) + " to "
                + Units.figure(points.get(points.size() - 1).n());
    }

    private String verdict() {
        Point worst = fit.worst();
        String miss = Units.percent(Math.abs(fit.miss(worst)), 1);
        String missed = "misses " + n + " = " + Units.figure(worst.n()) + " by " + miss;
        String rSquared = " (R^2 = " + Units.figure(fit.rSquared()) + ").";
        return switch (fit.verdict()) {
            case FITS -> "A line fits, within " + miss + " " + range(fit) + rSquared;
            case TOO_NOISY -> "Too noisy to tell: the line " + missed + rSquared + " Run more forks.";
            case DOES_NOT_FIT -> "A line does not fit: the best one " + missed + rSquared;
        };
    }

    private void remark() {
        Line line = fit.line();
        if (fit.verdict() == Fit.Verdict.DOES_NOT_FIT) {
            fit.exponent().ifPresent(k -> say("The energy goes about as " + n + "^" + Units.number(k, 3) + "."));
            fit.linearPart().ifPresent(part -> say("One fits " + range(part) + ": " + formula(part.line())));
        } else if (!line.a().isPositive() && !line.a().isNegative()) {
            say("These runs do not show that the energy depends on " + n + ".");
        } else if (line.b().isNegative()) {
            say("As b is negative, the line does not hold for a much smaller " + n + ", and may not for a larger.");
        }
    }

    private void points() {
        text.append(String.format(Locale.ROOT, ROW, n, "energy", "+-", "line", "miss"));
        for (Point point : fit.sweep().points()) {
            text.append(String.format(
                    Locale.ROOT,
                    ROW,
                    Units.figure(point.n()),
                    joules(point.joules()),
                    joules(point.error()),
                    joules(fit.line().at(point.n())),
                    Units.change(1 + fit.miss(point))));
        }
    }

    private void say(String sentence) {
        text.append("  ").append(sentence).append(System.lineSeparator());
    }

    private static String interval(Line.Coefficient coefficient) {
        return joules(coefficient.value() - coefficient.error()) + " to "
                + joules(coefficient.value() + coefficient.error());
    }

    private static String joules(double joules) {
        return Units.scaled(joules, "J");
    }
}
