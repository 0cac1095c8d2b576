package org.jompe.analysis.flags;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jompe.analysis.file.TextFile;
import org.jompe.translator.Diagnostic;
import org.jompe.translator.files.InputException;

/**
 * The flags to study. In text, each line is a factor: options that go together, or several such levels with {@code |}
 * between them. Lines that set the same thing become one choice. Immutable.
 */
public final class FlagList {
    private static final int MOST_FACTORS = 64;
    private static final int MOST_LEVELS = 256;
    private static final Pattern TOKEN = Pattern.compile("#.*|\\||[^\\h|]+");
    private static final Pattern OPTION = Pattern.compile("-[^\\p{Cc}\"]+");

    final List<Factor> factors;
    final boolean builtIn;

    private FlagList(List<Factor> factors, boolean builtIn) {
        this.factors = factors;
        this.builtIn = builtIn;
    }

    /** Returns HotSpot's tiers and collectors, and switches of its compiler, code layout and heap. */
    public static FlagList builtIn() throws InputException {
        try {
            String text = IOUtils.resourceToString("/org/jompe/analysis/flags/hotspot.flags", StandardCharsets.UTF_8);
            return new FlagList(parse("hotspot.flags", text.lines().toList()).factors, true);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Reads a file. */
    public static FlagList read(Path file) throws InputException {
        return parse(
                file.toString(),
                TextFile.read(file, "a list of flags", 1).lines().toList());
    }

    /** Reads lines, which messages attribute to {@code source}. */
    public static FlagList parse(String source, List<String> lines) throws InputException {
        List<Factor> factors = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            List<FlagSet> levels = levels(source, i + 1, lines.get(i));
            if (!levels.isEmpty()) {
                add(new Factor(levels), factors);
            }
            if (factors.size() > MOST_FACTORS || Factor.levelsOf(factors).size() > MOST_LEVELS) {
                String limit =
                        "a study takes up to " + MOST_FACTORS + " factors with " + MOST_LEVELS + " levels in all";
                throw error(source, i + 1, lines.get(i), 0, limit, "split the list");
            }
        }
        if (factors.isEmpty()) {
            throw InputException.at(Path.of(source), "no flags are listed; give one a line, such as -XX:+UseSerialGC");
        }
        return new FlagList(factors, false);
    }

    private static List<FlagSet> levels(String source, int number, String line) throws InputException {
        List<FlagSet> levels = new ArrayList<>();
        List<String> options = new ArrayList<>();
        for (Matcher token = TOKEN.matcher(line); token.find() && !token.group().startsWith("#"); ) {
            if (token.group().equals("|")) {
                levels.add(new FlagSet(List.copyOf(options)));
                options.clear();
            } else if (OPTION.matcher(token.group()).matches()) {
                options.add(token.group());
            } else {
                String fix = "write each option as one word without quotes, such as -XX:+UseSerialGC or -Xmx1g";
                throw error(source, number, line, token.start(), "this is no JVM option", fix);
            }
        }
        levels.add(new FlagSet(List.copyOf(options)));
        return levels.stream().filter(level -> !level.isEmpty()).toList();
    }

    private static void add(Factor factor, List<Factor> factors) {
        List<Factor> rivals = factors.stream().filter(factor::overlaps).toList();
        int place = rivals.isEmpty() ? factors.size() : factors.indexOf(rivals.get(0));
        factors.removeAll(rivals);
        Stream<FlagSet> levels = Stream.concat(Factor.levelsOf(rivals).stream(), factor.levels().stream());
        factors.add(place, new Factor(levels.distinct().toList()));
    }

    private static InputException error(String source, int number, String line, int index, String cause, String fix) {
        String legible = line.replaceAll("[\\p{Cc}&&[^\t]]", "?");
        return InputException.of(List.of(new Diagnostic(source, number, index + 1, cause, legible, fix)));
    }

    /** Returns a list of some other factors. */
    FlagList with(List<Factor> others) {
        return new FlagList(others, builtIn);
    }

    /** Returns the list as text that {@link #read} takes. */
    @Override
    public String toString() {
        return factors.stream().map(factor -> factor + "\n").collect(joining());
    }
}
