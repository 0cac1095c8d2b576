package org.jompe.translator.model;

import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.Statement;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A loop whose number of iterations is known when it starts. */
public sealed interface Loop {
    /** Returns the statement that each iteration runs. */
    Statement body();

    /** Returns the loops with counters that it is made of, outermost first. */
    default List<Counted> levels() {
        return List.of();
    }

    /**
     * {@code for (counter = start; counter test bound; counter += step)}.
     *
     * @param counter the variable's name as the test spells it
     * @param declarators what the header declares, which includes the counter; empty if that is declared earlier
     * @param test the comparison, as it reads with the counter on its left
     * @param step null for {@code ++} and {@code --}
     * @param subtracts whether the step is subtracted
     */
    record Counted(
            Expression counter,
            List<VariableDeclarator> declarators,
            Expression start,
            BinaryExpr.Operator test,
            Expression bound,
            @Nullable Expression step,
            boolean subtracts,
            @Override Statement body)
            implements Loop {
        @Override
        public List<Counted> levels() {
            return List.of(this);
        }

        /** Returns the expressions of the header that are evaluated once, before the first iteration. */
        public List<Expression> invariants() {
            return step == null ? List.of(start, bound) : List.of(start, bound, step);
        }

        /** Returns what each iteration adds to the counter, if the source gives it as a number. */
        public OptionalLong constantStep() {
            OptionalLong amount = step == null ? OptionalLong.of(1) : Expressions.wholeNumber(step);
            return subtracts && amount.isPresent() ? OptionalLong.of(-amount.getAsLong()) : amount;
        }

        /** Returns whether a declarator is the counter's. */
        public boolean isCounter(VariableDeclarator declarator) {
            return declarator.getNameAsString().equals(counter.toString());
        }
    }

    /** {@code for (variable : elements)}. */
    record Each(
            VariableDeclarationExpr variable,
            Expression elements,
            @Override Statement body) implements Loop {}

    /** Loops that {@code collapse} makes one. */
    record Nest(@Override List<Counted> levels) implements Loop {
        @Override
        public Statement body() {
            return levels.get(levels.size() - 1).body();
        }

        /** Returns whether the header of some level names the counter of another. */
        public boolean isRagged() {
            List<Expression> counters = levels.stream().map(Counted::counter).toList();
            return levels.stream()
                    .flatMap(level -> level.invariants().stream())
                    .anyMatch(invariant -> invariant
                            .findFirst(Expression.class, counters::contains)
                            .isPresent());
        }
    }

    /** The block of a {@code sections}, each section of which is an iteration. */
    record Sections(@Override Statement body) implements Loop {}
}
