package org.jompe.team;

/** The tasks that a thread is running within one team. This package knows no more of them than it has to tell them. */
public interface Activity {
    /** Says that the size of a new team may have changed. */
    void circumstancesChanged();

    /** Says that an overflow of the stack has come out of a construct that the present task has met. */
    void constructOverflowed();

    /** Says that the thread has left, and must keep nothing of its last team alive. */
    void forgetTeam();
}
