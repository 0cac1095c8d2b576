package org.jompe.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jompe.cli.run.ClassPath;
import org.jompe.cli.run.Program;
import org.jompe.translator.Translation.Translated;
import org.jompe.translator.Translator;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** The manual's programs run, its other Java is quoted from code that runs, its options exist and its links hold. */
class ManualTest {
    private static final Path CHECKOUT = Path.of("..");
    private static final Path EXCERPTS = Path.of("src/test/resources/manual/Excerpts.java");

    /** A block of Java, and the block of text after it if there is one. */
    private static final Pattern JAVA = Pattern.compile("```java\n([^`]*)```\n(?:\n```text\n([^`]*)```)?");

    private static final Pattern PROGRAM = Pattern.compile("(?s)public class (\\w+).* void main\\(");
    private static final Pattern COMMAND = Pattern.compile("(?m)(?:^(?:\\$ |bin/)?|`)jompe ([^`#\n]*)");
    private static final Pattern LINK = Pattern.compile("]\\(([^):#\\s]*)(?:#([^)]+))?\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)$");

    @TempDir
    Path folder;

    @TempDir
    Path classes;

    static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(CHECKOUT.resolve("README.md")));
        pages.addAll(filesIn("docs", ".md"));
        pages.addAll(filesIn("examples", ".md"));
        return pages;
    }

    static List<Named<MatchResult>> programs() throws IOException {
        List<Named<MatchResult>> programs = new ArrayList<>();
        for (MatchResult block : everywhere(JAVA)) {
            PROGRAM.matcher(block.group(1)).results().forEach(name -> programs.add(named(name.group(1), block)));
        }
        return programs;
    }

    @ParameterizedTest
    @MethodSource("programs")
    void aProgramPrintsWhatThePageSays(MatchResult program) throws Exception {
        String printed = run(Files.writeString(folder.resolve(nameOf(program) + ".java"), program.group(1)));

        assertThat(printed).isNotBlank();
        if (program.group(2) != null) {
            assertThat(printed).isEqualToNormalizingNewlines(program.group(2));
        }
    }

    @Test
    void theExcerptsThatNoExampleHoldsGiveTheirResults() throws Exception {
        assertThat(run(EXCERPTS).lines())
                .containsExactly("sums 9900", "fib 55", "squares [0, 1, 4, 9, 16]", "size 3", "error 0.25", "shown");
    }

    @Test
    void otherJavaIsQuotedFromCodeThatRuns() throws IOException {
        List<String> sources = new ArrayList<>();
        sources.add(squeezed(Files.readString(EXCERPTS)));
        String pi = Files.readString(CHECKOUT.resolve("examples/Pi.java"));
        sources.add(squeezed(((Translated) Translator.translate("Pi.java", pi)).text()));
        for (Path example : filesIn("examples", ".java")) {
            sources.add(squeezed(Files.readString(example)));
        }

        assertThat(everywhere(JAVA))
                .map(block -> block.group(1))
                .filteredOn(java -> !PROGRAM.matcher(java).find())
                .isNotEmpty()
                .allMatch(java -> sources.stream().anyMatch(quotation(java).asPredicate()), "an excerpt");
    }

    @Test
    void commandsHaveTheOptionsThatTheyAreShownWith() throws IOException {
        CommandLine jompe = Jompe.commandLine();
        for (MatchResult line : everywhere(COMMAND)) {
            CommandLine command = jompe;
            for (String word : line.group(1).replaceFirst("(^| )-- .*", "").split("[\\s\\[\\]|]+", -1)) {
                command = command.getSubcommands().getOrDefault(word, command);
                if (word.matches("--?[a-z][-a-z]*")) {
                    assertThat(command.getCommandSpec().optionsMap())
                            .as(line.group())
                            .containsKey(word);
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadToFilesAndHeadings(Path page) throws IOException {
        String prose = Files.readString(page).replaceAll("(?s)```.*?```|`[^`]*`", "");
        for (MatchResult link : LINK.matcher(prose).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(anchorsOf(target)).as("headings of " + target).contains(link.group(2));
            }
        }
    }

    private String run(Path source) throws Exception {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(new Program(source, UTF_8, ClassPath.ofRuntime(), null)
                .compileInto(classes, Map.of())
                .launch());
        Path errors = folder.resolve("stderr");

        Process process =
                new ProcessBuilder(command).redirectError(errors.toFile()).start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertThat(process.waitFor()).as(Files.readString(errors)).isZero();
        return printed;
    }

    private static String nameOf(MatchResult program) {
        return PROGRAM.matcher(program.group(1)).results().toList().get(0).group(1);
    }

    /** What finds an excerpt in a squeezed source. Three dots stand for whatever the manual leaves out. */
    private static Pattern quotation(String excerpt) {
        return Pattern.compile(Stream.of(squeezed(excerpt).split("\\.{3}", -1))
                .map(Pattern::quote)
                .collect(joining(".*?")));
    }

    private static String squeezed(String java) {
        return java.replaceAll("\\s", "");
    }

    private static List<MatchResult> everywhere(Pattern pattern) throws IOException {
        List<MatchResult> found = new ArrayList<>();
        for (Path page : pages()) {
            pattern.matcher(Files.readString(page)).results().forEach(found::add);
        }
        return found;
    }

    private static List<Path> filesIn(String folder, String extension) throws IOException {
        try (Stream<Path> files = Files.walk(CHECKOUT.resolve(folder))) {
            return files.filter(file -> file.toString().endsWith(extension))
                    .filter(file -> !file.toUri().getPath().matches(".*/examples/\\w+/target/.*"))
                    .sorted()
                    .toList();
        }
    }

    private static List<String> anchorsOf(Path page) throws IOException {
        return HEADING.matcher(Files.readString(page))
                .results()
                .map(heading -> heading.group(1)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\d _-]", "")
                        .replace(' ', '-'))
                .toList();
    }
}
