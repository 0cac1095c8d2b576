package org.jompe.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Runs a method body on one thread of the team. */
@Retention(RetentionPolicy.SOURCE)
@Target({ElementType.METHOD, ElementType.CONSTRUCTOR, ElementType.LOCAL_VARIABLE})
public @interface Single {
    /** Any clauses, as in a comment directive. */
    String value() default "";

    /** The {@code private} clause: variables of which each thread has its own, uninitialised. */
    String privates() default "";

    /** Variables of which each thread has its own copy. */
    String firstprivate() default "";

    /** Whether threads go on without waiting for each other. */
    boolean nowait() default false;
}
