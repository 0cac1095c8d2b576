package org.jompe.analysis.flags;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import org.jompe.analysis.file.JsonFile;

/** Writes findings for programs. What is unknown or does not exist is left out, but for the winner, which is null. */
final class JsonReport {
    private final Findings findings;
    private final Study.Result result;

    JsonReport(Findings findings) {
        this.findings = findings;
        this.result = findings.result;
    }

    String write() {
        ObjectNode json = JsonFile.create(Findings.FORMAT)
                .putPOJO("command", findings.study.command().words())
                .put("jdk", findings.jdk)
                .put("goal", findings.goal.toString())
                .put("runs", result.runs())
                .put("seconds", result.seconds());
        ObjectNode source = json.putObject("source")
                .put("kind", name(findings.source.kind()))
                .put("detail", findings.source.detail());
        findings.caveat().ifPresent(caveat -> source.put("caveat", caveat));
        cost(json.putObject("plain"), result.plain());
        json.putNull("winner");
        findings.gain()
                .ifPresent(verdict -> flags(
                                json.putObject("winner"), verdict.effect().flags())
                        .put("command", findings.commandWith(verdict).toString()));
        result.verdict().ifPresent(verdict -> verdict(json.putObject("confirmation"), verdict));
        effects(json.putArray("choices"), result.comparison());
        result.factorial().ifPresent(factorial -> factorial(json.putObject("factorial"), factorial));
        ArrayNode generations = json.putArray("generations");
        result.search().generations().forEach(samples -> costs(generations.addArray(), samples));
        omissions(json);
        return json.toPrettyString() + "\n";
    }

    private void verdict(ObjectNode json, Verdict verdict) {
        effect(json, verdict.effect());
        result.predicted().ifPresent(ratios -> ratios(json.putObject("predicted"), ratios));
        costs(json.putArray("with"), verdict.runs().with());
        costs(json.putArray("without"), verdict.runs().without());
    }

    private void factorial(ObjectNode json, Factorial factorial) {
        json.put("resolution", factorial.design().resolution())
                .put("rows", factorial.design().rows())
                .put("rounds", factorial.rounds());
        effects(json.putArray("effects"), factorial.effects());
    }

    private void omissions(ObjectNode json) {
        ArrayNode leftOut = json.putArray("leftOut");
        findings.leftOut.forEach(
                (flags, reason) -> flags(leftOut.addObject(), flags).put("reason", reason));
        ArrayNode discarded = json.putArray("discarded");
        result.discarded()
                .forEach((flags, fault) -> flags(discarded.addObject(), flags)
                        .put("fault", name(fault.kind()))
                        .put("reason", fault.detail()));
        ArrayNode unstudied = json.putArray("unstudied");
        result.unstudied().forEach(flags -> flags(unstudied.addObject(), flags));
    }

    private void effects(ArrayNode json, List<Effect> effects) {
        effects.forEach(effect -> effect(json.addObject(), effect));
    }

    private void effect(ObjectNode json, Effect effect) {
        ratios(flags(json, effect.flags()).put("runs", effect.runs()), effect.ratios());
        if (Double.isFinite(effect.margin())) {
            double k = effect.k(findings.goal);
            json.put("low", k / effect.margin()).put("high", k * effect.margin());
        }
        json.put("p", effect.p()).put("adjustedP", effect.adjustedP()).put("significant", effect.isSignificant());
    }

    private static ObjectNode flags(ObjectNode json, FlagSet flags) {
        return json.putPOJO("flags", flags.options());
    }

    private static void ratios(ObjectNode json, Sample ratios) {
        json.put("kE", Goal.ENERGY.of(ratios)).put("kT", Goal.TIME.of(ratios)).put("kP", Goal.POWER.of(ratios));
    }

    private static void costs(ArrayNode json, List<Sample> samples) {
        samples.forEach(sample -> cost(json.addObject(), sample));
    }

    private static void cost(ObjectNode json, Sample sample) {
        json.put("joules", sample.joules()).put("seconds", sample.seconds()).put("watts", Goal.POWER.of(sample));
    }

    private static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
