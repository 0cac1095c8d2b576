package org.jompe.analysis.fit;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import org.jompe.analysis.file.JsonFile;
import org.jompe.document.Format;
import org.jspecify.annotations.Nullable;

/** Writes fits for programs, in joules. */
final class FitJson {
    private FitJson() {}

    static String of(List<Fit> fits, String metric) {
        ObjectNode root = JsonFile.create(new Format("jompe-fit", 1))
                .put("metric", metric)
                .put("confidence", Point.CONFIDENCE);
        ArrayNode list = root.putArray("fits");
        fits.forEach(fit -> write(fit, list.addObject()));
        return root.toPrettyString();
    }

    private static void write(Fit fit, ObjectNode json) {
        Run.Subject subject = fit.sweep().subject();
        json.put("benchmark", subject.benchmark())
                .put("mode", subject.mode())
                .put("threads", subject.threads())
                .put("source", subject.source())
                .put("idleSubtracted", subject.idleSubtracted())
                .put("parameter", fit.sweep().parameter());
        fit.sweep().fixed().forEach(json.putObject("fixed")::put);
        json.put("verdict", fit.verdict().name().toLowerCase(Locale.ROOT).replace('_', ' '))
                .put("a", known(fit.line().a().value()))
                .put("aError", known(fit.line().a().error()))
                .put("b", known(fit.line().b().value()))
                .put("bError", known(fit.line().b().error()))
                .put("rSquared", known(fit.rSquared()))
                .put("worstMiss", known(Math.abs(fit.miss(fit.worst()))));
        ArrayNode points = json.putArray("points");
        for (Point point : fit.sweep().points()) {
            points.addObject().put("n", point.n()).put("joules", point.joules()).put("error", known(point.error()));
        }
    }

    private static @Nullable Double known(double figure) {
        return Double.isFinite(figure) ? figure : null;
    }
}
