package org.jompe.translator.directive;

import java.util.List;
import java.util.stream.Stream;
import org.jompe.translator.source.Place;

/** One clause of a directive. */
public sealed interface Clause {
    /** Returns which clause it is. */
    ClauseKind kind();

    /** Returns where it is written. */
    Place place();

    /** Returns the expressions that are evaluated where the construct is met. */
    default List<Operand> operands() {
        return List.of();
    }

    /** Returns the variables that the clause is about. */
    default List<Operand> variables() {
        return List.of();
    }

    /** A clause that holds one word or a label; for a flag, nothing. */
    record Word(ClauseKind kind, Place place, String word) implements Clause {}

    /** A clause that holds one expression. */
    record Value(ClauseKind kind, Place place, Operand value) implements Clause {
        @Override
        public List<Operand> operands() {
            return List.of(value);
        }
    }

    /** A clause that lists variables. */
    record Variables(ClauseKind kind, Place place, @Override List<Operand> variables) implements Clause {}

    /** {@code reduction(operator : variables)}. */
    record Reduction(
            Place place,
            ReductionOperator operator,
            @Override List<Operand> variables) implements Clause {
        @Override
        public ClauseKind kind() {
            return ClauseKind.REDUCTION;
        }
    }

    /** {@code schedule(monotonic : type, chunk)}, whose operands are the chunk size if it is given. */
    record Schedule(
            Place place,
            String type,
            boolean monotonic,
            @Override List<Operand> operands) implements Clause {
        @Override
        public ClauseKind kind() {
            return ClauseKind.SCHEDULE;
        }
    }

    /** {@code objective(text)}, whose operands are the bounds. */
    record Objective(Place place, String text, @Override List<Operand> operands) implements Clause {
        @Override
        public ClauseKind kind() {
            return ClauseKind.OBJECTIVE;
        }
    }

    /**
     * {@code param(variable, domain(values : quality))}.
     *
     * @param values the three numbers of a range; or an array and perhaps its length; or nothing
     * @param quality three numbers, or nothing
     */
    record Param(Place place, Operand variable, Domain domain, List<Operand> values, List<Operand> quality)
            implements Clause {
        /** Where a param's values come from. */
        public enum Domain {
            RANGE,
            ARRAY,
            /** The variable is a boolean or a Java enum. */
            TYPE
        }

        @Override
        public ClauseKind kind() {
            return ClauseKind.PARAM;
        }

        @Override
        public List<Operand> operands() {
            return Stream.concat(values.stream(), quality.stream()).toList();
        }

        @Override
        public List<Operand> variables() {
            return List.of(variable);
        }
    }
}
