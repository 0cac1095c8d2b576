package org.jompe.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Divides a loop among the threads of the current team. */
@Retention(RetentionPolicy.SOURCE)
@Target({ElementType.METHOD, ElementType.CONSTRUCTOR, ElementType.LOCAL_VARIABLE})
public @interface For {
    /** Any clauses, as in a comment directive. */
    String value() default "";

    /** A label for reports. */
    String name() default "";

    /** What to minimise and which bounds to keep, such as {@code "E : T < 1.0 / fps; Q < 3"}. */
    String objective() default "";

    /** Variables that the e-optimizer may set, such as {@code "scaling, range(1, 8, 1)"}. */
    String[] param() default {};

    /** A fixed frequency in MHz, instead of a search for one. */
    String frequency() default "";

    /** How iterations are dealt out, such as {@code "dynamic, 4"}. */
    String schedule() default "";

    /** Variables whose per-thread values are combined, such as {@code "+:sum"}. */
    String[] reduction() default {};

    /** The {@code private} clause: variables of which each thread has its own, uninitialised. */
    String privates() default "";

    /** Variables of which each thread has its own copy. */
    String firstprivate() default "";

    /** Private variables that keep the value of the last iteration. */
    String lastprivate() default "";

    /** How many nested loops form one iteration space. */
    int collapse() default 1;

    /** Whether threads go on without waiting for each other. */
    boolean nowait() default false;

    /** Whether the loop holds an {@code ordered} block. */
    boolean ordered() default false;
}
