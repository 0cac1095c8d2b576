package org.jompe.analysis.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jompe.optimizer.Configuration;
import org.jompe.optimizer.Knob;
import org.jompe.translator.files.InputException;

/**
 * The time and energy of a program in each configuration that was measured. Nothing but the order of a column's words
 * depends on the order of the file's rows.
 *
 * @param columns the knobs: threads, frequency, power cap, core type, and then params as in the file
 * @param rows by their positions, so that the first has the most threads and then the highest frequency
 * @param ignored the headings of columns that are neither knobs nor measurements
 */
public record Table(Path file, List<Column> columns, List<Row> rows, List<String> ignored) {
    private static final String MHZ = "mhz";
    private static final String SECONDS = "seconds";
    private static final String JOULES = "joules";
    private static final int MOST_KNOBS = 64;

    /** Products and quotients of figures within these limits stay far from those of a double. */
    private static final double LEAST = 1e-15;

    private static final double MOST = 1e15;

    /** One measurement. */
    public record Row(Configuration configuration, double seconds, double joules) {
        /** Returns the mean power. */
        public double watts() {
            return joules / seconds;
        }
    }

    /**
     * Reads a CSV file whose columns are knobs, {@code seconds} and {@code joules}.
     *
     * @throws InputException naming the place and the cause of the first fault
     */
    public static Table read(Path file) throws InputException {
        Sheet sheet = Sheet.read(file, List.of(SECONDS, JOULES));
        Map<String, Integer> headings = headingsOf(sheet);
        int seconds = Objects.requireNonNull(headings.get(SECONDS));
        int joules = Objects.requireNonNull(headings.get(JOULES));
        List<Integer> knobs = new ArrayList<>();
        List<String> ignored = new ArrayList<>();
        for (int index : headings.values().stream().sorted().toList()) {
            String heading = sheet.header().cell(index);
            if (index == seconds || index == joules) {
                continue;
            }
            // What follows a measurement is a remark or is worked out from it, unless it proves to be a knob.
            if (index > Math.min(seconds, joules)
                    && Column.kindOf(heading) == Knob.Kind.PARAM
                    && !tellsRowsApart(sheet, index, headings)) {
                ignored.add(heading);
            } else {
                knobs.add(index);
            }
        }
        checkShape(sheet, knobs.size());
        Numerals numerals = new Numerals(sheet, List.of(seconds, joules));
        List<Column> columns = new ArrayList<>();
        for (int index : knobs) {
            columns.add(new Column(sheet, numerals, index));
        }
        columns.sort(Comparator.comparing(Column::kind));
        return new Table(file, columns, rowsOf(sheet, numerals, columns, seconds, joules), ignored);
    }

    /**
     * Reads a CSV file in which only the frequency varies. The top frequency is the first row.
     *
     * @throws InputException naming the place and the cause of the first fault
     */
    public static Table readFrequencies(Path file) throws InputException {
        Sheet sheet = Sheet.read(file, List.of(SECONDS, JOULES));
        Map<String, Integer> others = headingsOf(sheet);
        String frequency = frequencyAmong(others.keySet(), sheet);
        int column = Objects.requireNonNull(others.remove(frequency));
        int seconds = Objects.requireNonNull(others.remove(SECONDS));
        int joules = Objects.requireNonNull(others.remove(JOULES));
        checkShape(sheet, 1);
        Numerals numerals = new Numerals(sheet, List.of(seconds, joules));
        for (int index : others.values()) {
            requireConstant(sheet, numerals, index);
        }
        List<Column> columns = List.of(new Column(sheet, numerals, column));
        return new Table(file, columns, rowsOf(sheet, numerals, columns, seconds, joules), List.of());
    }

    /** Returns the names of the columns that are params, since their headings name nothing of the machine's. */
    public List<String> params() {
        return columns.stream()
                .filter(column -> column.kind() == Knob.Kind.PARAM)
                .map(Column::name)
                .toList();
    }

    private static String frequencyAmong(Set<String> headings, Sheet sheet) throws InputException {
        if (headings.contains(MHZ)) {
            return MHZ;
        }
        return headings.stream()
                .filter(heading -> Column.kindOf(heading) == Knob.Kind.FREQUENCY)
                .findFirst()
                .orElseThrow(() -> sheet.error(
                        sheet.header(), 0, "no column is a frequency", "name one mhz, ghz, khz or frequency"));
    }

    private static void requireConstant(Sheet sheet, Numerals numerals, int index) throws InputException {
        Sheet.Line first = sheet.lines().get(0);
        for (Sheet.Line line : sheet.lines()) {
            if (!line.cell(index).equals(first.cell(index)) && numerals.at(line, index) != numerals.at(first, index)) {
                String heading = sheet.header().cell(index);
                throw sheet.error(
                        line,
                        index,
                        heading + " differs from line " + sheet.numberOf(first) + ", but only the frequency may vary",
                        "keep the rows with one value of " + heading + ", or delete the column if it is no setting");
            }
        }
    }

    /** A column without a heading, such as the row numbers that some programs add, is left out. */
    private static Map<String, Integer> headingsOf(Sheet sheet) throws InputException {
        Map<String, Integer> headings = new TreeMap<>();
        for (int index = 0; index < sheet.header().cells().size(); index++) {
            String heading = sheet.header().cell(index).toLowerCase(Locale.ROOT);
            if (!heading.isEmpty() && headings.put(heading, index) != null) {
                throw sheet.error(sheet.header(), index, "two columns are named " + heading, "rename or delete one");
            }
        }
        return headings;
    }

    /** Returns whether a column repeats its values, as a knob does, and some rows differ only by it. */
    private static boolean tellsRowsApart(Sheet sheet, int column, Map<String, Integer> headings) {
        List<Integer> repeating = new ArrayList<>();
        headings.forEach((heading, index) -> {
            boolean isMeasured = heading.equals(SECONDS) || heading.equals(JOULES);
            if (!isMeasured
                    && (Column.kindOf(heading) != Knob.Kind.PARAM
                            || 2 * distinct(sheet, List.of(index))
                                    <= sheet.lines().size())) {
                repeating.add(index);
            }
        });
        long withIt = distinct(sheet, repeating);
        return repeating.remove(Integer.valueOf(column)) && distinct(sheet, repeating) < withIt;
    }

    private static long distinct(Sheet sheet, List<Integer> columns) {
        return sheet.lines().stream()
                .map(line -> columns.stream().map(line::cell).toList())
                .distinct()
                .count();
    }

    private static void checkShape(Sheet sheet, int knobs) throws InputException {
        Sheet.Line header = sheet.header();
        if (knobs == 0 || knobs > MOST_KNOBS) {
            throw sheet.error(
                    header,
                    0,
                    "the table has " + knobs + " columns of knobs",
                    "put 1 to " + MOST_KNOBS + " of them, such as threads and mhz, before seconds and joules");
        }
        if (sheet.lines().isEmpty()) {
            throw sheet.error(header, 0, "no rows follow the header", "add one for each configuration measured");
        }
        int width = header.cells().size();
        while (header.cell(width - 1).isEmpty()) {
            width--;
        }
        for (Sheet.Line line : sheet.lines()) {
            for (int index = width; index < line.cells().size(); index++) {
                if (!line.cell(index).isEmpty()) {
                    throw sheet.error(
                            line,
                            index,
                            "this cell has no heading",
                            "give its column one; or, if a number has a comma in it, put it in quotation marks");
                }
            }
        }
    }

    private static List<Row> rowsOf(Sheet sheet, Numerals numerals, List<Column> columns, int seconds, int joules)
            throws InputException {
        List<Row> rows = new ArrayList<>();
        Map<Configuration, Sheet.Line> firstLines = new HashMap<>();
        for (Sheet.Line line : sheet.lines()) {
            Configuration configuration = Configuration.of(
                    columns.stream().mapToInt(column -> column.positionIn(line)).toArray());
            Sheet.Line first = firstLines.putIfAbsent(configuration, line);
            if (first == null) {
                rows.add(new Row(
                        configuration,
                        positive(sheet, numerals, line, seconds),
                        positive(sheet, numerals, line, joules)));
            } else if (!first.cells().equals(line.cells())) {
                throw sheet.error(
                        line,
                        0,
                        "line " + sheet.numberOf(first) + " has the same configuration",
                        "keep one row with their mean, or put the knob that tells them apart before seconds");
            }
        }
        rows.sort((one, other) -> compare(one.configuration, other.configuration, columns.size()));
        return rows;
    }

    private static int compare(Configuration one, Configuration other, int knobs) {
        int order = 0;
        for (int knob = 0; knob < knobs && order == 0; knob++) {
            order = Integer.compare(one.position(knob), other.position(knob));
        }
        return order;
    }

    static double positive(Sheet sheet, Numerals numerals, Sheet.Line line, int index) throws InputException {
        double number = numerals.at(line, index);
        if (number >= LEAST && number <= MOST) {
            return number;
        }
        String cell = line.cell(index);
        String found = cell.isEmpty() ? "is empty" : "is '" + cell.substring(0, Math.min(cell.length(), 40)) + "'";
        throw sheet.error(
                line,
                index,
                sheet.header().cell(index) + " " + found + ", but must be a number from 1e-15 to 1e15",
                "write the number without a unit, or delete the row");
    }
}
