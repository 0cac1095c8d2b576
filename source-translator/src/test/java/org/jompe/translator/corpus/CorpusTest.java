package org.jompe.translator.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.javaparser.ast.stmt.Statement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.jompe.translator.Diagnostic;
import org.jompe.translator.Javac;
import org.jompe.translator.Translation;
import org.jompe.translator.Translator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Inserts a directive before every statement, or every {@code for} loop, of the sources that the Maven profile {@code
 * corpus} fetches. Each insertion has to compile without a new warning, or be refused for a reason that holds. The
 * property {@code corpus.directives} names other directives to try, with semicolons between them.
 */
@EnabledIfSystemProperty(named = "corpus.dir", matches = ".+")
@Timeout(value = 20, unit = TimeUnit.MINUTES)
class CorpusTest {
    private static final List<CorpusFile> FILES = new ArrayList<>();
    private static final Set<String> OLD_WARNINGS = new HashSet<>();

    private final Map<Refusal, Integer> refusals = new EnumMap<>(Refusal.class);
    private final List<String> faults = new ArrayList<>();
    private final StringBuilder log = new StringBuilder();
    private int translated;

    static List<String> directives() {
        return List.of(System.getProperty("corpus.directives", "region;parallel for num_threads(1)")
                .split(";", -1));
    }

    @BeforeAll
    static void readTheSources() throws IOException {
        Map<String, String> sources = new HashMap<>();
        try (Stream<Path> paths = Files.walk(folder())) {
            for (Path path : paths.filter(path -> path.toString().endsWith(".java"))
                    .sorted()
                    .toList()) {
                CorpusFile file = new CorpusFile(folder().relativize(path).toString(), Files.readString(path));
                FILES.add(file);
                sources.put(file.path, file.text);
            }
        }
        for (var message : compile(sources)) {
            assertThat(message.getKind()).as(message::toString).isNotEqualTo(javax.tools.Diagnostic.Kind.ERROR);
            OLD_WARNINGS.add(withoutLine(message));
        }
    }

    @ParameterizedTest
    @MethodSource("directives")
    void everyInsertionCompilesOrIsRightlyRefused(String directive) throws IOException {
        boolean onLoops = directive.matches(".*\\b(for|taskloop)\\b.*");
        Map<Integer, Map<String, String>> layers = new TreeMap<>();
        for (CorpusFile file : FILES) {
            List<List<Statement>> places =
                    file.layers(statement -> !onLoops || statement.isForStmt() || statement.isForEachStmt());
            if (directive.equals("region") && !places.isEmpty()) { // Regions nest freely, so one layer takes all.
                places = List.of(places.stream().flatMap(List::stream).toList());
            }
            for (int depth = 0; depth < places.size(); depth++) {
                layers.computeIfAbsent(depth, missing -> new HashMap<>())
                        .put(file.path, translate(file, directive, CorpusFile.setOf(places.get(depth))));
            }
        }
        layers.values().stream()
                .flatMap(sources -> compile(sources).stream())
                .filter(message -> !OLD_WARNINGS.contains(withoutLine(message)))
                .forEach(message -> faults.add(message.toString()));

        int refused = refusals.values().stream().mapToInt(Integer::intValue).sum();
        System.out.printf(
                "`%s` in %d files: %d translated, %d refused %s%n",
                directive, FILES.size(), translated, refused, refusals);
        Files.writeString(folder().resolve("refused-" + directive.replaceAll("\\W+", "-") + ".txt"), log);
        assertThat(faults).isEmpty();
        assertThat(translated).isPositive();
    }

    /** Takes out the insertions that are refused, until the rest translate. */
    private String translate(CorpusFile file, String directive, Set<Statement> statements) {
        while (!statements.isEmpty()) {
            CorpusFile.Marked marked = file.insert(directive, statements);
            Translation translation = Translator.translate(file.path, marked.text());
            if (translation instanceof Translation.Translated done) {
                assertThat(done.text().lines().count())
                        .isEqualTo(marked.text().lines().count());
                translated += statements.size();
                return done.text();
            }
            int before = statements.size();
            for (Diagnostic error : ((Translation.Refused) translation).diagnostics()) {
                Statement statement =
                        marked.statements().floorEntry(error.line()).getValue();
                if (statements.remove(statement)) {
                    log.append(error.render());
                    Refusal.justifying(error.message(), statement)
                            .ifPresentOrElse(
                                    reason -> refusals.merge(reason, 1, Integer::sum),
                                    () -> faults.add(error.render()));
                }
            }
            assertThat(statements).hasSizeLessThan(before);
        }
        return file.text;
    }

    private static List<javax.tools.Diagnostic<? extends JavaFileObject>> compile(Map<String, String> sources) {
        String[] options = {
            "-sourcepath",
            folder().toString(),
            "-encoding",
            "UTF-8",
            "-Xprefer:source",
            "-implicit:none",
            "-Xmaxwarns",
            "99999"
        };
        return new Javac(sources, options)
                .diagnostics().stream()
                        .filter(message -> message.getSource() == null
                                || sources.containsKey(
                                        message.getSource().getName().substring(1)))
                        .toList();
    }

    private static String withoutLine(javax.tools.Diagnostic<? extends JavaFileObject> message) {
        String file = message.getSource() == null ? "" : message.getSource().getName();
        return file + ": " + message.getMessage(Locale.ROOT).replaceAll("#\\d+", "");
    }

    private static Path folder() {
        return Path.of(System.getProperty("corpus.dir"));
    }
}
