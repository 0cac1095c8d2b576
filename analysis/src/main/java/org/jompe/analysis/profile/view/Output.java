package org.jompe.analysis.profile.view;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jompe.analysis.file.ResultFile;
import org.jompe.analysis.profile.Profile;
import org.jompe.analysis.profile.ProfileWriter;
import org.jompe.translator.files.InputException;

/** A file to write, in the form that its name's ending asks for. */
public final class Output {
    private static final Pattern OWN_PLAIN_TEXT =
            Pattern.compile("^" + Summary.TITLE + "|^" + Comparison.TITLE + "|" + CollapsedStacks.SIGNATURE);

    private final Path file;
    private final Form form;

    private enum Form {
        TEXT,
        JSON,
        COLLAPSED,
        PAGE
    }

    /**
     * Names the file.
     *
     * @throws IllegalArgumentException if its ending is unknown
     */
    public Output(Path file) {
        this.file = file;
        form = switch (file.toString().toLowerCase(Locale.ROOT).replaceFirst("(?s).*\\.", "")) {
            case "txt" -> Form.TEXT;
            case "json" -> Form.JSON;
            case "collapsed", "folded" -> Form.COLLAPSED;
            case "html", "htm" -> Form.PAGE;
            default ->
                throw new IllegalArgumentException(
                        "'" + file + "' must end in .html, .json, .collapsed, .folded or .txt");
        };
    }

    /** Returns the summary of a profile. */
    public static String textOf(Profile profile) {
        return Summary.of(profile);
    }

    /** Returns a comparison as text. */
    public static String textOf(Comparison comparison) {
        return comparison.toText();
    }

    /** Returns whether a comparison has this form. */
    public boolean takesComparison() {
        return form == Form.TEXT || form == Form.PAGE;
    }

    /** Fails now for what would otherwise fail only after a long run. */
    public void check() throws InputException {
        ResultFile.requireWritable(file);
    }

    /** Writes a profile, and says so. The page shows the sources below the folders, or looks for them if none is given. */
    public void write(Profile profile, List<Path> sourceFolders, PrintWriter log) throws InputException {
        String text = switch (form) {
            case TEXT -> Summary.of(profile);
            case JSON -> ProfileWriter.jsonOf(profile);
            case COLLAPSED -> CollapsedStacks.of(profile);
            case PAGE -> ProfilePage.of(profile, sourceFolders);
        };
        write(text, log);
    }

    /** Writes a comparison, if it {@link #takesComparison takes one}, and says so. */
    public void write(Comparison comparison, PrintWriter log) throws InputException {
        write(form == Form.PAGE ? comparison.toPage() : comparison.toText(), log);
    }

    private void write(String text, PrintWriter log) throws InputException {
        if (form == Form.JSON || form == Form.PAGE) {
            ResultFile.write(file, ProfileWriter.FORMAT, text, log::println);
        } else {
            ResultFile.write(file, OWN_PLAIN_TEXT, text, log::println);
        }
        log.println("Wrote " + file);
    }
}
