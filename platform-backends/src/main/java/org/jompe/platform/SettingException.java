package org.jompe.platform;

/** A setting has a value that is not allowed. The message is one line, fit to show to the user. */
public final class SettingException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    SettingException(String message) {
        super(message);
    }
}
