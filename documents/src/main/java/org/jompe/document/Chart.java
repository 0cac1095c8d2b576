package org.jompe.document;

/** What the charts of a page have in common. They are SVG in units of about a pixel, and the style sheet colours them. */
public final class Chart {
    /** The drawing's width. */
    public static final double WIDTH = 440;
    /** Its height. */
    public static final double HEIGHT = 300;
    /** The plot's left edge within it. */
    public static final double LEFT = 56;
    /** The plot's right edge. */
    public static final double RIGHT = WIDTH - 10;
    /** The plot's lower edge. */
    public static final double BOTTOM = HEIGHT - 40;

    private Chart() {}

    /** Opens a figure and its drawing. */
    public static void open(Markup page, String title, String description) {
        page.open("figure").leaf("h3", title);
        page.open("svg", "viewBox", "0 0 " + WIDTH + " " + HEIGHT, "role", "img", "aria-label", description);
    }

    /** Closes both, with a legend given as style classes and their meanings in turn. */
    public static void close(Markup page, String... legend) {
        Page.keys(page.close().open("figcaption"), legend);
        page.close().close();
    }

    /** Draws a labelled line across the plot at each tick. */
    public static void rows(Markup page, Axis vertical, String unit) {
        for (double tick : vertical.ticks()) {
            double y = vertical.pixel(tick);
            line(page, "grid", LEFT, y, RIGHT, y);
            label(page, "end", LEFT - 6, y + 4, amount(tick, unit));
        }
    }

    /** Draws a line of a style class. */
    public static void line(Markup page, String style, double x1, double y1, double x2, double y2) {
        page.leaf("line", "", "class", style, "x1", x1, "y1", y1, "x2", x2, "y2", y2);
    }

    /** Writes text of a style class. */
    public static void label(Markup page, String style, double x, double y, String text) {
        page.leaf("text", text, "class", style, "x", x, "y", y);
    }

    /** A page can show the micro sign, which a terminal may not. */
    public static String amount(double value, String unit) {
        return Units.scaled(value, unit).replace(" u", " \u00b5");
    }
}
