/** The API that people call: OpenMP's routines and the report. */
@NullMarked
package org.jompe;

import org.jspecify.annotations.NullMarked;
