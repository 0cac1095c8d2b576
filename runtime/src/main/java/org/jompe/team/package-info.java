/**
 * Threads: the shared pool of workers, and the teams that borrow them. Not an API for people.
 *
 * <p>A {@link org.jompe.team.Team} is a row of seats, one per thread number. The encountering thread takes seat 0 and
 * offers the others to idle workers along a binomial tree, so that forking and joining take a logarithmic number of
 * steps and no word is written by more than two threads. An offer that has not been taken by the time its maker is done
 * is withdrawn, so nobody waits for a worker that is still waking up.
 */
@NullMarked
package org.jompe.team;

import org.jspecify.annotations.NullMarked;
