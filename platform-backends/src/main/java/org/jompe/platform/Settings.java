package org.jompe.platform;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Looks up a setting by its lower-case name: the system property {@code jompe.name}, or else the environment variable
 * {@code JOMPE_NAME}. White space around a value is ignored, and a blank value counts as unset.
 */
public final class Settings {
    private Settings() {}

    /** Returns the setting's value, if it is set. */
    public static Optional<String> text(String name) {
        // Every program comes here, so no lambda and no + on strings: each first use of those takes milliseconds.
        Optional<String> property = nonBlank(System.getProperty(property(name)));
        return property.isPresent() ? property : nonBlank(System.getenv(variable(name)));
    }

    /**
     * Returns the file that the setting names, if it is set. A leading {@code ~/} is the user's home, which no shell has
     * expanded in an env file or after {@code -D}.
     *
     * @throws SettingException if this system has no such names
     */
    public static Optional<Path> path(String name) {
        Optional<String> text = text(name);
        if (text.isEmpty()) {
            return Optional.empty();
        }
        try {
            String file = text.get();
            return Optional.of(
                    file.startsWith("~/")
                            ? Path.of(System.getProperty("user.home"), file.substring(2))
                            : Path.of(file));
        } catch (InvalidPathException e) {
            throw invalid(name, "a file name that this system accepts");
        }
    }

    /**
     * Returns the constant that the setting names, in any letter case, or {@code unset} if it is not set.
     *
     * @throws SettingException if it names no constant of that enum
     */
    public static <E extends Enum<E>> E choice(String name, E unset) {
        Optional<String> text = text(name);
        if (text.isEmpty()) {
            return unset;
        }
        StringJoiner allowed = new StringJoiner(", ", "one of: ", "");
        for (E constant : unset.getDeclaringClass().getEnumConstants()) {
            if (constant.name().equalsIgnoreCase(text.get())) {
                return constant;
            }
            allowed.add(constant.name().toLowerCase(Locale.ROOT));
        }
        throw invalid(name, allowed.toString());
    }

    /**
     * Returns the error for a setting whose present value is not allowed. It names the setting as the user spelled it.
     *
     * @param allowed completes the sentence "it must be ..."
     */
    public static SettingException invalid(String name, String allowed) {
        String spelling = nonBlank(System.getProperty(property(name))).isPresent() ? property(name) : variable(name);
        return new SettingException(spelling + " is \"" + text(name).orElse("") + "\", but it must be " + allowed);
    }

    private static String property(String name) {
        return "jompe.".concat(name);
    }

    private static String variable(String name) {
        return "JOMPE_".concat(name.toUpperCase(Locale.ROOT).replace('.', '_'));
    }

    private static Optional<String> nonBlank(@Nullable String value) {
        return value == null || value.isBlank() ? Optional.empty() : Optional.of(value.strip());
    }
}
