package org.jompe.lowered;

/** Where a share gets its iterations. */
interface Dealer {
    /** Gives a share more iterations, and returns false if it is done. Only the share's thread calls it. */
    boolean claim(OmpShare share);

    /** Returns the number of iterations of the whole loop. */
    long trips();

    /** Stops dealing. Any thread may call it. */
    void stop();

    boolean isStopped();
}
