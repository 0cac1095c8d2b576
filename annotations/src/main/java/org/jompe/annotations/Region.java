package org.jompe.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Runs a method or a loop in place, in the configuration that best serves an objective. */
@Retention(RetentionPolicy.SOURCE)
@Target({ElementType.METHOD, ElementType.CONSTRUCTOR, ElementType.LOCAL_VARIABLE})
public @interface Region {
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
}
