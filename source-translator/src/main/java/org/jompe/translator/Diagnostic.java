package org.jompe.translator;

/**
 * An error in a source file.
 *
 * @param line counted from 1
 * @param column counted from 1, in UTF-16 units
 * @param fix what to do about it, or empty
 */
public record Diagnostic(String file, int line, int column, String message, String sourceLine, String fix) {
    private static final int EXCERPT_RADIUS = 120;

    /** Returns {@code FILE:LINE:COLUMN: error: MESSAGE}, then the source line, a caret and the fix. */
    public String render() {
        int caret = Math.max(0, Math.min(column - 1, sourceLine.length()));
        int from = Math.max(0, caret - EXCERPT_RADIUS);
        String excerpt = sourceLine.substring(from, Math.min(sourceLine.length(), caret + EXCERPT_RADIUS));
        // Tabs stay tabs, so that the caret lines up whatever their width.
        String indent = sourceLine.substring(from, caret).replaceAll("[^\t]", " ");
        String number = Integer.toString(line);
        String gutter = " ".repeat(number.length());
        return file + ":" + line + ":" + column + ": error: " + message + "\n"
                + " " + number + " | " + excerpt + "\n"
                + " " + gutter + " | " + indent + "^\n"
                + (fix.isEmpty() ? "" : " " + gutter + " = fix: " + fix + "\n");
    }
}
