package org.jompe.analysis.table;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jompe.translator.files.InputException;

/**
 * Reads a sheet's numbers, with a decimal point or comma and with digits in groups or not. What 1,200 means is told by
 * the sheet's other numbers, and is never guessed.
 */
final class Numerals {
    private static final String EXPONENT = "(?:[eE][+-]?\\d{1,3})?";
    private static final Pattern WITH_POINT = spelling("\\.", ",");
    private static final Pattern WITH_COMMA = spelling(",", "\\.");
    private static final Pattern NOT_A_DIGIT = Pattern.compile("[ ,.'\u2019\u202f]");

    /** A longer cell is text, whatever it holds. */
    private static final int LONGEST = 100;

    private final Sheet sheet;
    private boolean showsPoints;
    private boolean showsCommas;

    Numerals(Sheet sheet, Iterable<Integer> columns) {
        this.sheet = sheet;
        for (Sheet.Line line : sheet.lines()) {
            for (int column : columns) {
                String cell = line.cell(column);
                if (cell.indexOf(',') >= 0 || (!showsPoints && cell.indexOf('.') >= 0)) {
                    boolean point = !Double.isNaN(read(cell, WITH_POINT));
                    boolean comma = !Double.isNaN(read(cell, WITH_COMMA));
                    showsPoints |= point && !comma;
                    showsCommas |= comma && !point;
                }
            }
        }
        // Spreadsheets that write decimal commas separate their cells with semicolons.
        showsPoints |= !showsCommas && sheet.delimiter() == ',';
    }

    private static Pattern spelling(String decimalMark, String groupMark) {
        String grouped = "[1-9]\\d{0,2}(?:[ '\u2019\u202f" + groupMark + "]\\d{3})+";
        return Pattern.compile("(?=[+-]?" + decimalMark + "?\\d)([+-]?(?:" + grouped + "|\\d*))(?:" + decimalMark
                + "(\\d*))?(" + EXPONENT + ")");
    }

    /** Returns the cell's number, or NaN if it holds none. */
    double at(Sheet.Line line, int column) throws InputException {
        String cell = line.cell(column);
        double withPoint = read(cell, WITH_POINT);
        if (cell.indexOf(',') < 0 && (cell.indexOf('.') < 0 || (showsPoints && !showsCommas))) {
            return withPoint;
        }
        double withComma = read(cell, WITH_COMMA);
        if (Double.isNaN(withPoint) || Double.isNaN(withComma)) {
            return Double.isNaN(withPoint) ? withComma : withPoint;
        }
        if (showsPoints == showsCommas) {
            throw sheet.error(
                    line,
                    column,
                    "'" + cell + "' may be a fraction or thousands, and the table's other numbers do not settle which",
                    "save the table with commas between cells, decimal points and no thousands separators");
        }
        return showsPoints ? withPoint : withComma;
    }

    private static double read(String cell, Pattern spelling) {
        if (isPlain(cell) && (spelling.equals(WITH_POINT) || cell.indexOf('.') < 0)) {
            return Double.parseDouble(cell);
        }
        Matcher number = spelling.matcher(cell);
        if (cell.length() > LONGEST || !number.matches()) {
            return Double.NaN;
        }
        String whole = NOT_A_DIGIT.matcher(number.group(1)).replaceAll("");
        return Double.parseDouble(whole + "." + (number.group(2) == null ? "0" : number.group(2)) + number.group(3));
    }

    /** Nearly every cell is only digits with a point at most, and needs no pattern. */
    private static boolean isPlain(String cell) {
        int digits = 0;
        for (int i = 0; i < cell.length(); i++) {
            digits += cell.charAt(i) >= '0' && cell.charAt(i) <= '9' ? 1 : 0;
        }
        return digits > 0 && cell.length() <= LONGEST && cell.length() - digits == (cell.indexOf('.') < 0 ? 0 : 1);
    }
}
