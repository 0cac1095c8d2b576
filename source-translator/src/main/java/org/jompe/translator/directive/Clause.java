package org.jompe.translator.directive;

import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.type.Type;
import java.util.List;
import java.util.stream.Stream;
import org.jompe.translator.source.Place;
import org.jspecify.annotations.Nullable;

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

    /** {@code depend(type : items)}, whose operands are the items. */
    record Depend(Place place, boolean writes, @Override List<Operand> operands) implements Clause {
        @Override
        public ClauseKind kind() {
            return ClauseKind.DEPEND;
        }
    }

    /** The whole of {@code declare reduction(identifier : types : combiner) initializer(omp_priv = initialiser)}. */
    record Declared(
            Place place,
            String identifier,
            List<Type> types,
            Operand combiner,
            @Nullable Operand initialiser) implements Clause {
        @Override
        public ClauseKind kind() {
            return ClauseKind.ARGUMENT;
        }

        @Override
        public List<Operand> operands() {
            return initialiser == null ? List.of(combiner) : List.of(combiner, initialiser);
        }

        /** Returns whether the combiner may change {@code omp_out} in place, as against giving it a new value. */
        public boolean combinesInPlace() {
            return (combiner.expression().isMethodCallExpr() && types.stream().noneMatch(Type::isPrimitiveType))
                    || (combiner.expression() instanceof AssignExpr assignment
                            && !assignment.getTarget().isNameExpr());
        }
    }

    /** {@code reduction(identifier : variables)}. */
    record Reduction(
            Place place, String identifier, @Override List<Operand> variables) implements Clause {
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
