/**
 * What translated code calls. Not an API for people: it changes together with the translator.
 *
 * <p>Translated code evaluates all of the user's expressions before it asks a site for a loop or a region, and runs
 * none of the user's code until it starts what it got. That is why those objects can be used again and again.
 *
 * <p>The types that it names inside the user's classes start with {@code Omp}, so that no inherited type hides them.
 */
@NullMarked
package org.jompe.lowered;

import org.jspecify.annotations.NullMarked;
