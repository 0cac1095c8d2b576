package org.jompe.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jompe.optimizer.Configuration;
import org.jompe.optimizer.Constraint;
import org.jompe.optimizer.Findings;
import org.jompe.optimizer.Objective;
import org.jompe.platform.meter.Source;
import org.jompe.tuning.Energy;
import org.jompe.tuning.History;
import org.jompe.tuning.RegionSummary;
import org.jompe.tuning.RegionSummary.Bound;
import org.jompe.tuning.RegionSummary.Choice;
import org.jompe.tuning.RegionSummary.ParamValue;
import org.jompe.tuning.Setting;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    private static final Source COUNTER = new Source(Source.Kind.MEASURED, "a counter");
    private static final Source MODEL = new Source(Source.Kind.ESTIMATED, "a model");
    private static final String OBJECTIVE = "E : T < 1 / fps; Q < 3";

    @Test
    void textShowsEveryFigureWithItsUnitAndSource() {
        assertThat(snapshot("frame", "frames per second", 29.97).toText()).isEqualTo("""
                        Jompe report
                          frames per second  29.97
                          elapsed            10.3 s
                          CPU time           unknown
                          energy             1235 J in the last 10 s, measured (a counter)
                          note               No cpufreq.

                        Region frame at Player.java:12
                          objective      E : T < 1 / fps; Q < 3
                          executions     300, 1 failed
                          time           1.5 s, 5 ms each
                          CPU time       2.25 s
                          energy         40 J, measured (a counter)
                          our share      30 J by CPU time; the rest is other processes'
                          energy         0.000123 J, estimated (a model)
                          bound          T < 1 / fps: missed in 2 of 299
                          bound          Q < 3: kept
                          warning        no configuration meets the bounds; the closest one runs
                          configuration  1 thread, 1200 MHz, power cap 70 W, scaling = 3, mode = FAST, Q = 2 (settled)
                          search         2 configurations tried; settled after 40 executions
                          saving         25% less measured energy than the default (95% interval: 20% to 30% less)
                                         10% more time (95% interval: 22% more to 2% less)
                        """);
    }

    @Test
    void jsonHasAVersionAndTypedValues() throws IOException {
        JsonNode json =
                new ObjectMapper().readTree(snapshot("frame", "rate", 29.97).toJson());

        assertThat(json.get("version").intValue()).isEqualTo(1);
        assertThat(json.get("cpuSeconds").isNull()).isTrue();
        assertThat(json.at("/figures/rate").doubleValue()).isEqualTo(29.97);
        assertThat(json.at("/energy/0/source").textValue()).isEqualTo("measured");
        assertThat(json.at("/regions/0/joules").doubleValue()).isEqualTo(40 + 0.00012345);
        assertThat(json.at("/regions/0/energy/0/ownJoules").intValue()).isEqualTo(30);
        assertThat(json.at("/regions/0/bounds/0/missed").intValue()).isEqualTo(2);
        assertThat(json.at("/regions/0/feasible").booleanValue()).isFalse();
        assertThat(json.at("/regions/0/configuration"))
                .hasToString("{\"threads\":1,\"mhz\":1200.0,\"knobs\":{\"power cap\":\"70 W\"},"
                        + "\"params\":{\"scaling\":3,\"mode\":\"FAST\"},\"quality\":2}");
    }

    @Test
    void aPageListsManyRegionsAndDrawsAHundred() {
        Snapshot one = snapshot("frame", "rate", 1);
        List<RegionSummary> many = Collections.nCopies(101, one.regions().get(0));

        String page = new Snapshot(1, 1, one.energy(), Map.of(), many, List.of()).toHtml();

        assertThat(page.split("<section", -1)).hasSize(1 + 100);
        assertThat(page).containsOnlyOnce("<td>frame</td>");
    }

    @Test
    void jsonHasTheSearch() throws IOException {
        JsonNode search = new ObjectMapper()
                .readTree(snapshot("frame", "rate", 1).toJson())
                .at("/regions/0/search");

        assertThat(search.get("settledAfter").intValue()).isEqualTo(40);
        assertThat(search.get("energySaving")).hasToString("{\"fraction\":0.25,\"low\":0.2,\"high\":0.3}");
        assertThat(search.at("/tried/1/configuration/threads").intValue()).isEqualTo(1);
        assertThat(search.at("/timeline/0/phase").textValue()).isEqualTo("warm-up");
    }

    @Test
    void thePageShowsTheOutcomeAndItsEvidenceAndLoadsNothing() {
        assertThat(snapshot("frame", "rate", 1).toHtml())
                .contains("25% less", "95% interval: 20% to 30% less", "missed in 2 of 299", "measured (a counter)")
                .contains("class=\"span settled\"", "class=\"point usual\"", "<title>1 thread: 22 ms, 150 mJ</title>")
                .doesNotContain("NaN", "Infinity", "<script", "src=", "url(", "http:", "https:");
    }

    @Test
    void theApplicationsTextIsNoMarkup() {
        String name = "</h2><img src=\"x\">&amp;%s";

        assertThat(snapshot(name, name, 1).toHtml())
                .contains("&lt;/h2&gt;&lt;img src=&quot;x&quot;&gt;&amp;amp;%s")
                .doesNotContain("<img");
    }

    @Test
    void theApplicationsTextStaysText() throws IOException {
        String name = "a\"b\\\n\u001b[2Jé";
        Snapshot snapshot = snapshot(name, name, Double.POSITIVE_INFINITY);

        JsonNode json = new ObjectMapper().readTree(snapshot.toJson());

        assertThat(json.at("/regions/0/name").textValue()).isEqualTo(name);
        assertThat(json.get("figures").get(name).isNull()).isTrue();
        assertThat(snapshot.toText()).contains("Region a\"b\\ [2Jé at").doesNotContain("\u001b");
    }

    private static History history() {
        Configuration usual = Configuration.of(0);
        Configuration chosen = Configuration.of(1);
        Findings findings = new Findings(
                300,
                List.of(
                        new Findings.Span(0, 40, Findings.Phase.WARM_UP, usual, 0.02, 0),
                        new Findings.Span(40, 260, Findings.Phase.SETTLED, chosen, 0.022, 0.15)),
                List.of(
                        new Findings.Tried(usual, 8, 0.02, 10, 0.2, 0.03, 0.03, true),
                        new Findings.Tried(chosen, 260, 0.022, 6.8, 0.15, 0.01, 0.01, true)),
                new Findings.Saving(0.25, 0.2, 0.3),
                new Findings.Saving(-0.1, -0.22, 0.02));
        Map<Configuration, Setting> settings = Map.of(
                usual, new Setting(2, Double.NaN, Map.of(), List.of(), 0),
                chosen, new Setting(1, Double.NaN, Map.of(), List.of(), 0));
        return new History(findings, settings, chosen, COUNTER, false, 0.001);
    }

    private static Snapshot snapshot(String regionName, String figureName, double figure) {
        List<Constraint> constraints = Objective.parse(OBJECTIVE).constraints();
        RegionSummary region = new RegionSummary(
                "Player.java:12",
                regionName,
                OBJECTIVE,
                300,
                1,
                1.5,
                2.25,
                List.of(new Energy(COUNTER, 40, 1.4, 30, 40), new Energy(MODEL, 0.00012345, 0.1, Double.NaN, 0)),
                List.of(new Bound(constraints.get(0), 0.04, 297, 2), new Bound(constraints.get(1), 3, 299, 0)),
                new Choice(
                        true,
                        true,
                        new Setting(
                                1,
                                1200,
                                Map.of("power cap", "70 W"),
                                List.of(new ParamValue("scaling", 3L), new ParamValue("mode", "FAST")),
                                2)),
                history());
        return new Snapshot(
                10.26,
                Double.NaN,
                new Energy(COUNTER, 1234.6, 10, Double.NaN, 0),
                Map.of(figureName, figure),
                List.of(region),
                List.of("No cpufreq."));
    }
}
