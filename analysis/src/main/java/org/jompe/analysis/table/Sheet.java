package org.jompe.analysis.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jompe.analysis.file.TextFile;
import org.jompe.translator.Diagnostic;
import org.jompe.translator.files.InputException;

/** The cells of a CSV file, from its header on, without empty rows and comments. It knows where each one stands. */
final class Sheet {
    private static final int MOST_MEGABYTES = 128;
    private static final List<Character> DELIMITERS = List.of(',', ';', '\t', '|');

    private final Path file;
    private final String text;
    private final char delimiter;
    private final Line header;
    private final List<Line> lines = new ArrayList<>();

    /** A row of cells, and where in the text it starts. */
    record Line(int offset, List<String> cells) {
        String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }
    }

    private Sheet(Path file, String text, int headerOffset, char delimiter, List<String> names) {
        this.file = file;
        this.text = text;
        this.delimiter = delimiter;
        this.header = new Line(headerOffset, names);
    }

    /** Reads the file. Its header is the first line that has all the {@code required} names, in any letter case. */
    static Sheet read(Path file, List<String> required) throws InputException {
        String text = TextFile.read(file, "a table", MOST_MEGABYTES);
        for (int start = 0; start < text.length(); start = endOfLine(text, start) + 1) {
            String line = text.substring(start, endOfLine(text, start));
            if (!line.toLowerCase(Locale.ROOT).contains(required.get(0))) {
                continue;
            }
            for (char delimiter : DELIMITERS) {
                List<String> names = split(line, delimiter);
                if (names.stream()
                        .map(name -> name.toLowerCase(Locale.ROOT))
                        .toList()
                        .containsAll(required)) {
                    Sheet sheet = new Sheet(file, text, start, delimiter, names);
                    sheet.readLines(start + line.length());
                    return sheet;
                }
            }
        }
        throw InputException.at(
                file,
                (text.isBlank()
                                ? "the file is empty"
                                : "no line is a header with the columns "
                                        + String.join(", ", required.subList(0, required.size() - 1)) + " and "
                                        + required.get(required.size() - 1))
                        + "; a table is CSV text that starts like threads,mhz,seconds,joules");
    }

    private static int endOfLine(String text, int offset) {
        int end = text.indexOf('\n', offset);
        return end < 0 ? text.length() : end;
    }

    private static CSVFormat format(char delimiter) {
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .get();
    }

    /** Returns no cells for a line that is not CSV, such as a title with a quotation mark. */
    private static List<String> split(String line, char delimiter) {
        try (CSVParser parser = CSVParser.parse(line, format(delimiter))) {
            return cellsOf(parser.iterator().next());
        } catch (IOException | UncheckedIOException notCsv) {
            return List.of();
        }
    }

    private static List<String> cellsOf(CSVRecord record) {
        String[] cells = record.values();
        for (int i = 0; i < cells.length; i++) {
            cells[i] = cells[i].replace('\u00a0', ' ').strip();
        }
        return List.of(cells);
    }

    private void readLines(int from) throws InputException {
        int latest = from;
        try (CSVParser parser = CSVParser.parse(text.substring(from), format(delimiter))) {
            for (CSVRecord record : parser) {
                latest = from + (int) record.getCharacterPosition();
                List<String> cells = cellsOf(record);
                if (!String.join("", cells).isEmpty() && !cells.get(0).startsWith("#") && !cells.equals(header.cells)) {
                    lines.add(new Line(latest, cells));
                }
            }
        } catch (IOException | UncheckedIOException notCsv) {
            Line next = new Line(Math.min(text.length(), endOfLine(text, latest) + 1), List.of());
            throw error(next, 0, "a quoted cell does not end where it should", "close the quotation marks");
        }
    }

    char delimiter() {
        return delimiter;
    }

    Line header() {
        return header;
    }

    List<Line> lines() {
        return lines;
    }

    int numberOf(Line line) {
        return 1 + (int) text.chars().limit(line.offset).filter(c -> c == '\n').count();
    }

    InputException error(Line line, int column, String message, String fix) {
        String source = text.substring(line.offset, endOfLine(text, line.offset));
        int index = 0;
        boolean quoted = false;
        for (int passed = 0; passed < column && index < source.length(); index++) {
            quoted ^= source.charAt(index) == '"';
            passed += !quoted && source.charAt(index) == delimiter ? 1 : 0;
        }
        return InputException.of(
                List.of(new Diagnostic(file.toString(), numberOf(line), index + 1, message, source, fix)));
    }
}
