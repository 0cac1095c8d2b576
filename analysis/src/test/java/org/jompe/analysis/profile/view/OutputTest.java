package org.jompe.analysis.profile.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jompe.analysis.profile.Cost;
import org.jompe.analysis.profile.Frame;
import org.jompe.analysis.profile.Part;
import org.jompe.analysis.profile.Profile;
import org.jompe.analysis.profile.ProfileReader;
import org.jompe.analysis.profile.Region;
import org.jompe.analysis.profile.Restriction;
import org.jompe.analysis.profile.Run;
import org.jompe.analysis.profile.Trace;
import org.jompe.platform.meter.Source;
import org.jompe.translator.files.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutputTest {
    private static final Frame MAIN = new Frame("p.App", "main", 3);
    private static final Frame FIB = new Frame("p.App", "fib", 4);
    private static final Frame HELP = new Frame("p.Helper$Inner", "help", 6);
    private static final Region REGION = new Region("<b>", "p/App.java:3");
    private static final Profile PROFILE = profile(6);

    @TempDir
    Path folder;

    private static Profile profile(double fibJoules) {
        Run run = new Run("java '<i>'", "17", 2, new Source(Source.Kind.MEASURED, "RAPL"), true, List.of(), List.of());
        List<Trace> traces = List.of(
                new Trace(List.of(MAIN, FIB, FIB), List.of(REGION), 600, new Cost(1.5, fibJoules, 1)),
                new Trace(List.of(MAIN, HELP), List.of(), 200, new Cost(0.5, 2, 0.5)));
        return new Profile(run, "", traces, Map.of(Part.GC, new Cost(0.25, 2, 0)));
    }

    @Test
    void theSummaryCountsRecursionOnceAndKeepsMemoryApart() {
        assertThat(Output.textOf(PROFILE).replaceAll(" +", " "))
                .contains("10 J in 2 s, measured (RAPL); 800 samples")
                .contains("2 J 20.0% 2 J 0 J 250 ms Garbage collector")
                .contains("6 J 75.0% 5 J 1 J 6 J p.App.fib")
                .contains("App.main > App.fib\n");
    }

    @Test
    void collapsedStacksSumToTheTotal() throws Exception {
        assertThat(write("p.collapsed")).isEqualTo("""
                [measured microjoules];[Garbage collector] 2000000
                [measured microjoules];p.App.main;p.App.fib 6000000
                [measured microjoules];p.App.main;p.Helper$Inner.help 2000000
                """);
    }

    @Test
    void thePageShowsTheOriginalSourceAsText() throws Exception {
        String source =
                "\ufeffpackage p;\r\nclass App {\r\n\tmain();\r\nfib(\"</code>\");\r\n} class Helper {\r\nhelp(); }";
        Files.writeString(Files.createDirectories(folder.resolve("a/b")).resolve("App.java"), source);
        Files.writeString(folder.resolve("a/App.java"), source + "class App$$Sites {}");
        Files.writeString(folder.resolve("App.java"), "package other; class App {}");

        String page = write("p.html");

        assertThat(page).doesNotContain("$$Sites", "<strong><b>", "'<i>'");
        assertThat(page.replaceAll("<[^>]*>", "|").replaceAll("\\|+", "|"))
                .contains("|5 J|1 J|6 J|4|fib(|&quot;&lt;/code&gt;&quot;|);|")
                .contains("|8 J|3|    main();|")
                .contains("|1.5 J|500 mJ|2 J|6|help(); }|");
    }

    @Test
    void aSavedProfileReadsBackAlsoWithABomAndCrlf() throws Exception {
        String json = write("p.json");
        Path file = Files.writeString(folder.resolve("p.json"), "\ufeff" + json.replace("\n", "\r\n"));

        Profile read = ProfileReader.read(file);

        assertThat(read.run()).isEqualTo(PROFILE.run());
        assertThat(read.traces()).isEqualTo(PROFILE.traces());
        assertThat(read.parts()).isEqualTo(PROFILE.parts());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version" : 1 | "version" : 2 | version 2 of jompe-profile
            jompe-profile | other | not a jompe-profile file
            [ 0, 2 ] | [ 0, 3 ] | has 3, which is not listed
            "seconds" : 2.0 | "seconds" : "x" | "seconds" is missing
            "traces" : | "traces" | is not part of one whole JSON value
            "traces" : | "traces" : [] } { "more" : | is not part of one whole JSON value
            """)
    void aDamagedProfileIsRefusedWithTheCause(String good, String bad, String cause) throws Exception {
        Path file = Files.writeString(folder.resolve("p.json"), write("p.json").replace(good, bad));

        assertThatThrownBy(() -> ProfileReader.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("p.json: error: ", cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"p.txt", "p.json", "p.html", "p.collapsed"})
    void onlyAnEarlierProfileIsReplaced(String name) throws Exception {
        Files.writeString(folder.resolve(name), "mine");
        write(name);
        write(name);

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(name, name + ".bak");
        assertThat(folder.resolve(name + ".bak")).hasContent("mine");
    }

    @Test
    void aRestrictionKeepsWhatIsWithin() throws Exception {
        assertThat(new Restriction("App.java:3", null).apply(PROFILE).total().joules())
                .isEqualTo(6);
        assertThat(new Restriction(null, "main").apply(PROFILE).total().joules())
                .isEqualTo(8);
        assertThat(new Restriction(null, "Helper.Inner.help")
                        .apply(PROFILE)
                        .total()
                        .joules())
                .isEqualTo(2);
        assertThatThrownBy(() -> new Restriction(null, "ib").apply(PROFILE))
                .hasMessageStartingWith("no sample lies within method ib; the dearest are App.fib");
    }

    @Test
    void aComparisonIsNormalisedToTheFirst() {
        var entries = List.of(new Comparison.Entry("old", PROFILE), new Comparison.Entry("new", profile(1.5)));

        assertThat(Output.textOf(new Comparison(entries)).replaceAll(" +", " "))
                .contains("5.5 J 0.550 2.25 s 2 s new")
                .contains("6 J 1.5 J -4.5 J -75% p.App.fib");
    }

    private String write(String name) throws Exception {
        new Output(folder.resolve(name)).write(PROFILE, List.of(folder), new PrintWriter(Writer.nullWriter()));
        return Files.readString(folder.resolve(name));
    }
}
