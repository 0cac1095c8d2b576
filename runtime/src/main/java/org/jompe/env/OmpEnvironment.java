package org.jompe.env;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jompe.platform.host.Binding;
import org.jspecify.annotations.Nullable;

/** The {@code OMP_} variables, read once. A bad value is named on stderr and ignored, as C's runtimes do. */
public final class OmpEnvironment {
    /** The largest team. */
    public static final int LARGEST_TEAM = 4096;

    /** The most nested teams that may have more than one thread. */
    public static final int MOST_ACTIVE_LEVELS = 255;

    /** The processors that this process may use, which takes account of affinity and of a container's quota. */
    public static final int PROCESSORS = Runtime.getRuntime().availableProcessors();

    /** No team is larger than this, whatever it asks for. */
    public static final int THREAD_LIMIT = isSet("OMP_THREAD_LIMIT")
            ? read("OMP_THREAD_LIMIT", "a number from 1 to 4096", text -> count(text, 1, LARGEST_TEAM), LARGEST_TEAM)
            : LARGEST_TEAM;

    /** The size of a worker's stack in bytes, or 0 for the JVM's usual size. */
    public static final long STACK_SIZE = isSet("OMP_STACKSIZE")
            ? read("OMP_STACKSIZE", "a size such as 512K, 16M or 1G", OmpEnvironment::bytes, 0L)
            : 0;

    public static final WaitPolicy WAIT_POLICY = isSet("OMP_WAIT_POLICY")
            ? WaitPolicy.valueOf(oneOf("OMP_WAIT_POLICY", "ADAPTIVE", "ACTIVE", "PASSIVE"))
            : WaitPolicy.ADAPTIVE;

    /** The policies of {@code OMP_PROC_BIND} for each level of nesting, in capitals. */
    public static final List<String> PROC_BIND = isSet("OMP_PROC_BIND")
            ? read(
                    "OMP_PROC_BIND",
                    "true, false, or a list of primary, close and spread",
                    OmpEnvironment::bindings,
                    List.of("FALSE"))
            : List.of("FALSE");

    /** Whether threads are bound without a clause, and whether they may be at all. */
    private static final boolean BINDS_BY_DEFAULT = !PROC_BIND.get(0).equals("FALSE");

    private static final boolean MAY_BIND = BINDS_BY_DEFAULT || !isSet("OMP_PROC_BIND");

    static final int[] THREADS_BY_LEVEL = isSet("OMP_NUM_THREADS") ? threadsByLevel() : new int[0];

    /** The controls with which every thread starts. */
    public static final Controls INITIAL_CONTROLS = new Controls(
            THREADS_BY_LEVEL.length > 0 ? THREADS_BY_LEVEL[0] : Math.min(PROCESSORS, LARGEST_TEAM),
            maxActiveLevels(),
            isSet("OMP_SCHEDULE")
                    ? read(
                            "OMP_SCHEDULE",
                            "static, dynamic, guided or auto, then perhaps a comma and a chunk size",
                            Schedule::parse,
                            Schedule.BALANCED)
                    : Schedule.BALANCED,
            oneOf("OMP_DYNAMIC", "TRUE", "FALSE").equals("TRUE"));

    static {
        if (!oneOf("OMP_DISPLAY_ENV", "FALSE", "TRUE", "VERBOSE").equals("FALSE")) {
            System.err.print(describe());
        }
    }

    private OmpEnvironment() {}

    /** Returns how a team at a level of nesting from 1 is bound, given the policy of its clause if it has one. */
    public static Binding binding(int level, @Nullable Binding stated) {
        if (stated != null || !BINDS_BY_DEFAULT) {
            return stated != null && MAY_BIND ? stated : Binding.NONE;
        }
        String policy = PROC_BIND.get(Math.min(level, PROC_BIND.size()) - 1);
        return policy.equals("TRUE") ? Binding.SPREAD : Binding.valueOf(policy);
    }

    /** Returns the values in force at start-up, in the form that OpenMP lays down. */
    public static String describe() {
        Controls controls = INITIAL_CONTROLS;
        String threads = THREADS_BY_LEVEL.length == 0
                ? Integer.toString(controls.threads())
                : Arrays.stream(THREADS_BY_LEVEL).mapToObj(Integer::toString).collect(Collectors.joining(","));
        return String.format(
                Locale.ROOT,
                """
                OPENMP DISPLAY ENVIRONMENT BEGIN
                  _OPENMP = '202111'
                  OMP_NUM_THREADS = '%s'
                  OMP_THREAD_LIMIT = '%d'
                  OMP_MAX_ACTIVE_LEVELS = '%d'
                  OMP_SCHEDULE = '%s'
                  OMP_DYNAMIC = '%S'
                  OMP_WAIT_POLICY = '%s'
                  OMP_STACKSIZE = '%dK'
                  OMP_PROC_BIND = '%s'
                  OMP_PLACES = 'THREADS'
                  OMP_CANCELLATION = 'TRUE'
                OPENMP DISPLAY ENVIRONMENT END
                """,
                threads,
                THREAD_LIMIT,
                controls.maxActiveLevels(),
                controls.schedule(),
                controls.dynamic(),
                WAIT_POLICY,
                STACK_SIZE >> 10,
                String.join(",", PROC_BIND));
    }

    /** Returns the number that a text spells, and throws {@link IllegalArgumentException} if it is out of range. */
    static int count(String text, int least, int most) {
        int count = Integer.parseInt(text);
        if (count < least || count > most) {
            throw new IllegalArgumentException();
        }
        return count;
    }

    private static int maxActiveLevels() {
        int implied = oneOf("OMP_NESTED", "FALSE", "TRUE").equals("TRUE")
                ? MOST_ACTIVE_LEVELS
                : Math.max(1, THREADS_BY_LEVEL.length);
        return isSet("OMP_MAX_ACTIVE_LEVELS")
                ? read(
                        "OMP_MAX_ACTIVE_LEVELS",
                        "a number from 0",
                        text -> Math.min(MOST_ACTIVE_LEVELS, count(text, 0, Integer.MAX_VALUE)),
                        implied)
                : implied;
    }

    /** This variable is often set, so it is read with no pattern, stream or lambda, which would all slow start-up. */
    private static int[] threadsByLevel() {
        String[] items = System.getenv("OMP_NUM_THREADS").split(",", -1);
        int[] threads = new int[items.length];
        try {
            for (int level = 0; level < items.length; level++) {
                threads[level] = count(items[level].strip(), 1, LARGEST_TEAM);
            }
            return threads;
        } catch (IllegalArgumentException e) {
            return ignore("OMP_NUM_THREADS", "a number from 1 to 4096, or a list of them", new int[0]);
        }
    }

    private static List<String> bindings(String list) {
        String policy = "(primary|master|close|spread)";
        if (!list.matches("true|false|" + policy + "(," + policy + ")*")) {
            throw new IllegalArgumentException();
        }
        return List.of(
                list.replace("master", "primary").toUpperCase(Locale.ROOT).split(",", -1));
    }

    private static long bytes(String text) {
        Matcher size = Pattern.compile("(\\d+)\\s*([bkmg]?)").matcher(text);
        if (!size.matches()) {
            throw new IllegalArgumentException();
        }
        String unit = size.group(2).isEmpty() ? "k" : size.group(2);
        return (long) count(size.group(1), 1, Integer.MAX_VALUE) << (10 * "bkmg".indexOf(unit));
    }

    /** Returns which of some words a variable holds; the first is the default. */
    private static String oneOf(String name, String... words) {
        if (!isSet(name)) {
            return words[0];
        }
        List<String> allowed = List.of(words);
        String expected = "one of " + String.join(", ", allowed).toLowerCase(Locale.ROOT);
        return read(name, expected, text -> allowed.get(indexIn(allowed, text)), words[0]);
    }

    private static int indexIn(List<String> words, String text) {
        int index = words.indexOf(text.toUpperCase(Locale.ROOT));
        if (index < 0) {
            throw new IllegalArgumentException();
        }
        return index;
    }

    /** Asked before each {@link #read}, so that an unset variable costs start-up no lambda. */
    private static boolean isSet(String name) {
        String value = System.getenv(name);
        return value != null && !value.isBlank();
    }

    private static <T> T read(String name, String expected, Function<String, T> parser, T fallback) {
        String value = System.getenv(name);
        try {
            return parser.apply(value.strip().replaceAll("\\s*([,:])\\s*", "$1").toLowerCase(Locale.ROOT));
        } catch (IllegalArgumentException e) {
            return ignore(name, expected, fallback);
        }
    }

    private static <T> T ignore(String name, String expected, T fallback) {
        System.err.println("jompe: ignoring " + name + "=" + System.getenv(name).strip() + ": expected " + expected);
        return fallback;
    }
}
