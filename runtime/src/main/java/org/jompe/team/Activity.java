package org.jompe.team;

/** The task that a thread is running. Teams only put it aside and back, so this package knows no more of it. */
public interface Activity {}
