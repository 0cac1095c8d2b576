package org.jompe.analysis.flags;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jompe.platform.meter.Source;
import org.junit.jupiter.api.Test;

class FindingsTest {
    private static final String FLAG = "-Dmode=<b>";
    private static final String CAVEAT = "cannot see power change";

    @Test
    void aGainEndsWithTheCommandToPaste() throws Exception {
        Findings findings = findings(new Sample(0.8, 0.6), Source.Kind.MEASURED);
        assertThat(findings.text()).contains("measured (a meter)").doesNotContain(CAVEAT);
        assertThat(findings.text().lines()).last().asString().contains("java '-Dmode=<b>' -cp ");
        assertThat(findings.page())
                .contains("A confirmed gain", "-Dmode=&lt;b&gt;")
                .doesNotContain("<b>", "NaN");
        JsonNode json = new ObjectMapper().readTree(findings.json());
        assertThat(json.at("/winner/flags/0").asText()).isEqualTo(FLAG);
        assertThat(json.at("/confirmation/kP").asDouble()).isCloseTo(0.75, within(1e-9));
        assertThat(json.at("/factorial/effects/0/significant").asBoolean()).isTrue();
    }

    @Test
    void noGainIsSaidSoAndAnEstimateHasItsCaveat() throws Exception {
        Findings findings = findings(Rig.NO_EFFECT, Source.Kind.ESTIMATED);
        assertThat(findings.text()).endsWith("no real gain\n");
        assertThat(List.of(findings.text(), findings.page(), findings.json())).allMatch(text -> text.contains(CAVEAT));
        assertThat(new ObjectMapper().readTree(findings.json()).get("winner").isNull())
                .isTrue();
    }

    @Test
    void aLikelyGainThatTheBudgetCouldNotConfirmIsToldFromNone() {
        var flags = new FlagSet(List.of(FLAG));
        var runs = new Pairs(List.of(), List.of());
        var gain = new Sample(0.75, 0.75);
        assertThat(List.of(
                        new Effect(flags, 10, gain, 1.3, 0.02, 0.02),
                        new Effect(flags, 40, gain, 1.3, 0.02, 0.02),
                        new Effect(flags, 10, gain, 1.9, 0.5, 0.5),
                        new Effect(flags, 10, new Sample(1.3, 1.3), 1.3, 0.02, 0.02)))
                .map(effect -> new Verdict(effect, runs, false).isCutShort(Goal.ENERGY))
                .containsExactly(true, false, false, false);
    }

    private static Findings findings(Sample effect, Source.Kind kind) throws Exception {
        FlagList list = FlagList.parse("list", List.of("-a | -b", FLAG, "-Dother"));
        var study = new FlagStudy(
                Echo.command(),
                list,
                Goal.ENERGY,
                Duration.ofMinutes(3),
                Optional.empty(),
                List.of(),
                Optional.empty());
        Study.Result result = Rig.of(1, Map.of(FLAG, effect)).study(list.factors, Goal.ENERGY, 180);
        return new Findings(study, "17", new Source(kind, "a meter"), Map.of(), result);
    }
}
