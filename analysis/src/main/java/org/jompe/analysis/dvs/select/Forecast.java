package org.jompe.analysis.dvs.select;

import java.util.List;
import java.util.stream.IntStream;
import org.jompe.analysis.dvs.profile.Boundness;
import org.jompe.analysis.dvs.profile.Figures;
import org.jompe.analysis.dvs.profile.Profile;
import org.jompe.analysis.dvs.profile.Setting;
import org.jompe.analysis.dvs.programme.Cost;
import org.jompe.analysis.statistics.Student;

/**
 * What a profile lets one expect. Times come from the fit, since picking the best of many noisy ones picks the noise,
 * and β is taken from the slow end of its confidence interval.
 */
final class Forecast {
    private static final double RISK = 0.05;

    final Profile profile;
    final int top;

    /** The program without directives. */
    final Cost baseline;

    /** One change of setting. */
    final Cost change;

    private final List<Setting> settings;
    private final int degreesOfFreedom;

    Forecast(Profile profile, double transitionSeconds) {
        this.profile = profile;
        settings = profile.conditions().settings();
        top = profile.conditions().defaultSetting();
        degreesOfFreedom = Math.max(1, settings.size() - 2);
        baseline = of(profile.program(), top);
        change = new Cost(transitionSeconds, transitionSeconds * baseline.joules() / baseline.seconds());
    }

    /** Returns T(R, f), and P(f) times that. */
    Cost of(Figures figures, int setting) {
        double measured = figures.seconds().get(setting);
        double watts = measured > 0 ? figures.joules().get(setting) / measured : 0;
        Boundness fit = figures.boundness();
        double seconds = measured;
        if (fit != null) {
            double beta = Math.max(0, fit.beta()) + Student.halfInterval(fit.error(), degreesOfFreedom, RISK);
            seconds = fit.topSeconds() * (1 + beta * Boundness.slowing(settings, setting));
        }
        return new Cost(seconds, watts * seconds);
    }

    /** Returns the cost at each setting, the lowest first. */
    List<Cost> atEachSetting(Figures figures) {
        return IntStream.rangeClosed(0, top)
                .mapToObj(setting -> of(figures, setting))
                .toList();
    }

    /** Returns the program's cost with a directive for each choice: the left sides of equations 1 and 2. */
    Cost with(List<Choice> choices) {
        double seconds = baseline.seconds();
        double joules = baseline.joules();
        for (Choice choice : choices) {
            Cost slowed = of(choice.region().figures(), choice.setting());
            Cost usual = of(choice.region().figures(), top);
            double changes = 2.0 * choice.region().visits();
            seconds += slowed.seconds() - usual.seconds() + changes * change.seconds();
            joules += slowed.joules() - usual.joules() + changes * change.joules();
        }
        return new Cost(Math.max(0, seconds), Math.max(0, joules));
    }
}
