package org.jompe.analysis.launch;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jompe.translator.files.InputException;

/** A {@code java ...} command as a user typed it, with any options that were added since. Immutable. */
public final class JavaCommand {
    private static final Pattern LAUNCHER = Pattern.compile("java|(?i:javaw?\\.exe)");
    private static final Pattern SAFE_IN_A_SHELL = Pattern.compile("[\\w@%+=:,./-]+");
    private static final Pattern JOMPE = Pattern.compile("(?i)jompe(\\.\\w+)?");
    private static final String COMPILE_FIRST = """
            not a java launcher; translate and compile the program first:
              jompe translate Main.java -d build/java
              javac -cp "$(jompe classpath)" -d build/classes $(find build/java -name '*.java')
            and then give this in place of `jompe run Main.java`:
              java -cp "build/classes:$(jompe classpath)" Main""";

    /** An option with its list of paths, in each way that {@link #toString} can quote them. */
    private static final Pattern PATH_LIST = Pattern.compile(
            " (?:%1$s '[^']*|'%1$s=[^']*|%1$s[ =]\\S+)".formatted("(?:-cp|-classpath|--class-path|-p|--module-path)"));

    private static final int MOST_SHOWN_OF_A_LIST = 50;

    private final Path launcher;
    private final List<String> words;

    private JavaCommand(Path launcher, List<String> words) {
        this.launcher = launcher;
        this.words = List.copyOf(words);
    }

    /** Checks that the first word is a {@code java} launcher, by path or on the {@code PATH}, and that more follow. */
    public static JavaCommand of(List<String> words) throws InputException {
        String name = words.isEmpty() ? "java" : words.get(0);
        Path typed = path(name);
        if (JOMPE.matcher(String.valueOf(typed.getFileName())).matches()) {
            throw InputException.at(typed, COMPILE_FIRST);
        }
        Path launcher = find(typed);
        if (!isLauncher(launcher)) {
            throw InputException.at(
                    typed, "not a java launcher; give the java command itself, as in: java -jar app.jar");
        }
        if (words.size() < 2) {
            throw InputException.at(typed, "no program to run; give the whole command, as in: java -jar app.jar");
        }
        return new JavaCommand(launcher, words);
    }

    /** Returns this command with JVM options before the user's own, which so win where both set the same thing. */
    public JavaCommand with(List<String> options) {
        List<String> longer = new ArrayList<>(words);
        longer.addAll(1, options);
        return new JavaCommand(launcher, longer);
    }

    /** Returns the file that the first word names. */
    public Path launcher() {
        return launcher;
    }

    /** Returns all the words, the launcher's name first. */
    public List<String> words() {
        return words;
    }

    /** Returns a builder for {@link Child}, with this process's streams and environment until those are changed. */
    public ProcessBuilder builder() {
        return new ProcessBuilder(new ArrayList<>(words)).inheritIO();
    }

    /** Returns the command ready to paste into a POSIX shell. */
    @Override
    public String toString() {
        return words.stream().map(JavaCommand::quote).collect(joining(" "));
    }

    /** Returns a command's text for a heading, with only the first entries of a long class path or module path. */
    public static String abridge(String command) {
        return PATH_LIST.matcher(command).replaceAll(list -> Matcher.quoteReplacement(firstEntries(list.group())));
    }

    private static String firstEntries(String list) {
        int end =
                Math.max(list.indexOf(File.pathSeparator), list.lastIndexOf(File.pathSeparator, MOST_SHOWN_OF_A_LIST));
        return list.length() <= MOST_SHOWN_OF_A_LIST || end < 0 ? list : list.substring(0, end + 1) + "...";
    }

    private static String quote(String word) {
        return SAFE_IN_A_SHELL.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    private static Path path(String name) throws InputException {
        try {
            return Path.of(name);
        } catch (InvalidPathException unnameable) {
            throw InputException.at(Path.of("java"), "'" + name + "' is no file name in this locale");
        }
    }

    private static Path find(Path typed) throws InputException {
        boolean bare = typed.getParent() == null;
        String searchPath = Objects.requireNonNullElse(System.getenv("PATH"), "");
        Stream<File> places = bare
                ? Stream.of(searchPath.split(File.pathSeparator)).map(folder -> new File(folder, typed.toString()))
                : Stream.of(typed.toFile());
        String problem = bare ? "no such command on the PATH" : "no such program";
        String advice = typed.toString().contains("java ") ? "; give the command without quotes around it" : "";
        return places.flatMap(file -> Stream.of(file, new File(file + ".exe")))
                .filter(File::isFile)
                .map(File::toPath)
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> InputException.at(typed, problem + advice));
    }

    /** Either name will do: {@code java17} may link to a launcher, and {@code java} to a version manager. */
    private static boolean isLauncher(Path file) throws InputException {
        try {
            return Stream.of(file, file.toRealPath())
                    .map(path -> String.valueOf(path.getFileName()))
                    .anyMatch(LAUNCHER.asMatchPredicate());
        } catch (IOException failure) {
            throw InputException.at(file, failure);
        }
    }
}
