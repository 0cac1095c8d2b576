package org.jompe.tmndec.syntax;

import java.io.IOException;

/** The input cannot be decoded. The message is one line for the user. */
public final class StreamException extends IOException {
    private static final long serialVersionUID = 1L;

    public StreamException(String message) {
        super(message);
    }
}
