package org.jompe.optimizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjectiveTest {
    @Test
    void readsWeightsAndConstraintsInOrder() {
        Objective objective = Objective.parse("0.8*E + T * .2 : T < 1 / fps ;Q<=3;");

        assertThat(objective.goal()).isEqualTo(new Goal.WeightedSum(0.2, 0, 0.8, 0));
        assertThat(objective.constraints())
                .containsExactly(
                        new Constraint(Metric.T, false, "1 / fps", 21), new Constraint(Metric.Q, true, "3", 33));
    }

    @Test
    void readsProductsAndAnObjectiveWithoutWeights() {
        assertThat(Objective.parse("EDP").goal()).isEqualTo(new Goal.EnergyDelay(1));
        assertThat(Objective.parse(" ED2P : P < 20").goal()).isEqualTo(new Goal.EnergyDelay(2));
        assertThat(Objective.parse(": T < 1").goal()).isEqualTo(Goal.NONE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fast ? 0.01 : 0.04",
                "a < b ? a : b",
                "limit(\";)\\\"\", ';', '\\'')",
                "of(() -> { return 1; })",
                "table[i] /* ; */ * 2",
                "Limits.<A, B>of(x, y)",
                "of(\"\"\"\n\";\"\"\")"
            })
    void keepsABoundOpaque(String bound) {
        assertThat(Objective.parse("E : T < " + bound + "; Q < 3").constraints())
                .extracting(Constraint::bound)
                .containsExactly(bound, "3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    `^`                   | the objective is empty
                    ^Energy               | unknown metric 'Energy'
                    ^0.5*E + 0.2*T        | the weights sum to 0.7, not 1
                    ^E + T                | the weights sum to 2, not 1
                    0.5*E + ^0.5*E        | E is weighted twice
                    1.5*E + ^-0.5*T       | a weight cannot be negative
                    0.8^E + 0.2*T         | expected '*' after the weight 0.8
                    E * ^T                | a weight must be a number
                    ^EDP + T              | EDP cannot be weighted or added to
                    0.5*T + ^0.5*ED2P     | ED2P cannot be weighted or added to
                    T ^< 1                | a constraint must follow ':'
                    E^; T < 1             | expected '+' or ':' after a weight
                    E :^                  | expected a metric
                    E : Q ^> 3            | expected '<' or '<=' after Q
                    E : T < ^; Q < 3      | the bound of T is missing
                    E : T < 1^, Q < 3     | constraints are separated by ';'
                    E : T < 1 ^&& Q < 3   | constraints are separated by ';'
                    E : T < f^(g(1)       | '(' is never closed
                    E : T < (1^]          | ']' closes nothing
                    E : T < f(^"x)        | the literal is never closed
                    """)
    void pointsAtTheMistake(String marked, String message) {
        assertThatExceptionOfType(ObjectiveSyntaxException.class)
                .isThrownBy(() -> Objective.parse(marked.replace("^", "")))
                .withMessage(message)
                .satisfies(error -> {
                    assertThat(error.offset()).isEqualTo(marked.indexOf('^'));
                    assertThat(error.fix()).isNotBlank();
                });
    }

    @Property(seed = "1")
    void anyTextParsesOrGetsALocatedError(
            @ForAll
                    @StringLength(max = 12)
                    @Chars({'E', 'T', ' ', ':', ';', '<', '=', '(', ')', '"', '\\', '/', '*', '+', '1', '.'})
                    String tail) {
        for (String text : new String[] {tail, "E : T <" + tail}) {
            try {
                assertThat(Objective.parse(text).constraints())
                        .allMatch(constraint -> text.startsWith(constraint.bound(), constraint.boundOffset()));
            } catch (ObjectiveSyntaxException error) {
                assertThat(error.offset()).isBetween(0, text.length());
            }
        }
    }
}
