package org.jompe.translator.source;

/** An error in the source. Parsers throw it to abandon a directive; checks only report it. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Place place;
    private final String cause;
    private final String fix;

    /** Describes an error, and what to do about it. */
    public Problem(Place place, String cause, String fix) {
        super(cause, null, false, false);
        this.place = place;
        this.cause = cause;
        this.fix = fix;
    }

    public Place place() {
        return place;
    }

    @Override
    public String getMessage() {
        return cause;
    }

    public String fix() {
        return fix;
    }
}
