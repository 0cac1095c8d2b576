package org.jompe.tmndec;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.jspecify.annotations.Nullable;

/** A subcommand's options and its file. A parser that works by reflection would take longer than a short clip does. */
final class Arguments {
    private static final double MIN_FPS = 0.01;
    private static final double MAX_FPS = 1e6;

    private final CommandLine line;

    Arguments(List<String> words, Options options) throws ParseException {
        line = DefaultParser.builder()
                .setAllowPartialMatching(false)
                .setStripLeadingAndTrailingQuotes(false)
                .get()
                .parse(options, words.toArray(String[]::new));
        require(line.getArgList().size() <= 1, "Only one FILE can be read");
    }

    static void require(boolean condition, String message) throws ParseException {
        if (!condition) {
            throw new ParseException(message);
        }
    }

    @Nullable
    Path file() {
        return line.getArgList().isEmpty() ? null : Path.of(line.getArgList().get(0));
    }

    boolean has(String option) {
        return line.hasOption(option);
    }

    double fps() throws ParseException {
        return value(
                "fps",
                Arguments::rate,
                fps -> fps >= MIN_FPS && fps <= MAX_FPS,
                "from 0.01 to 1000000, written as 29.97 or 30000/1001");
    }

    /** A number, or a fraction as FFmpeg or a Y4M header writes it. */
    private static double rate(String text) {
        String[] terms = text.split("[/:]", 2);
        double numerator = new BigDecimal(terms[0]).doubleValue();
        return terms.length == 1 ? numerator : numerator / new BigDecimal(terms[1]).doubleValue();
    }

    long count(String option, long least) throws ParseException {
        return value(option, Long::valueOf, count -> count >= least, "a whole number, at least " + least);
    }

    /** Returns the value of an option that must be given once. {@code expected} says what is valid. */
    <T> T value(String option, Function<String, T> reader, Predicate<T> isValid, String expected)
            throws ParseException {
        require(has(option), "--" + option + " is missing");
        require(line.getOptionValues(option).length == 1, "--" + option + " is given twice");
        String complaint = "--" + option + " must be " + expected;
        try {
            T value = reader.apply(line.getOptionValue(option));
            require(isValid.test(value), complaint);
            return value;
        } catch (IllegalArgumentException unreadable) {
            throw new ParseException(complaint);
        }
    }
}
