package org.jompe.team;

/** What happens to a seat that no worker fills in time. */
public enum Staffing {
    /** It stays empty, because the other seats steal its work. */
    OPTIONAL,

    /** Its recruiter fills it after its own. */
    STAND_IN,

    /** Its recruiter waits: each seat gets a thread of its own. */
    EXACT
}
