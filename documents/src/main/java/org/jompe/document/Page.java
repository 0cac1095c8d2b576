package org.jompe.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** One HTML file, which has no script and loads nothing, and the parts that all pages share. */
public final class Page {
    private static final String SHELL = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="generator" content="%s %d">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            %s
            <style>
            %s</style>
            </head>
            <body>%s</body>
            </html>
            """;

    private Page() {}

    /** Returns a whole page, with the common style sheet and then any further rules. */
    public static String of(Format format, String title, Markup body, String furtherStyle) {
        Markup heading = new Markup().leaf("title", title);
        String style = styleSheet(Page.class, "page.css") + furtherStyle;
        return SHELL.formatted(format.name(), format.version(), heading, style, body);
    }

    /** Reads a style sheet that lies beside a class. */
    public static String styleSheet(Class<?> neighbour, String name) {
        try (InputStream css = Objects.requireNonNull(neighbour.getResourceAsStream(name))) {
            return new String(css.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Opens a section, with a remark beside its title. */
    public static void openSection(Markup page, String title, String remark) {
        page.open("section")
                .open("header")
                .leaf("h2", title)
                .leaf("small", remark)
                .close();
    }

    /** Adds the keys of a legend, given as style classes and their meanings in turn. */
    public static void keys(Markup page, String... legend) {
        for (int i = 0; i < legend.length; i += 2) {
            page.leaf("span", legend[i + 1], "class", "key " + legend[i]);
        }
    }

    /** Adds a headline figure to a {@code dl} of the class {@code figures}. */
    public static void figure(Markup page, String name, String value, String remark) {
        page.open("div").leaf("dt", name).leaf("dd", value, "class", "value");
        if (!remark.isEmpty()) {
            page.leaf("dd", remark);
        }
        page.close();
    }

    /** Adds a bar that fills a share of its track. */
    public static void bar(Markup page, double share) {
        page.open("span", "class", "track");
        page.leaf("span", "", "style", "width:" + Math.round(1000 * share) / 10.0 + "%")
                .close();
    }
}
