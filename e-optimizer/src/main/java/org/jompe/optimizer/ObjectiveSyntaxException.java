package org.jompe.optimizer;

/** A mistake in the text of an objective. */
public final class ObjectiveSyntaxException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final int offset;
    private final String fix;

    ObjectiveSyntaxException(int offset, String message, String fix) {
        super(message);
        this.offset = offset;
        this.fix = fix;
    }

    /** Returns the index of the mistake in the text, which is the text's length when something is missing at its end. */
    public int offset() {
        return offset;
    }

    /** Returns what to write instead. */
    public String fix() {
        return fix;
    }
}
