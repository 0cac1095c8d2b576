package org.jompe.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Runs a local's initialiser, or a method body, as a task. */
@Retention(RetentionPolicy.SOURCE)
@Target({ElementType.METHOD, ElementType.CONSTRUCTOR, ElementType.LOCAL_VARIABLE})
public @interface Task {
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

    /** What the task reads and writes, such as {@code "in: a"}. */
    String[] depend() default {};

    /** The {@code if} clause: a condition without which the work stays on the calling thread. */
    String when() default "";

    /** Variables that all threads share. */
    String shared() default "";

    /** The {@code private} clause: variables of which each thread has its own, uninitialised. */
    String privates() default "";

    /** Variables of which each thread has its own copy. */
    String firstprivate() default "";
}
