package org.jompe.translator.check;

import java.util.List;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Program;
import org.jompe.translator.source.Problems;

/** Runs every check on every construct. */
public final class Checks {
    private static final List<Check> ALL = List.of(
            new AssignableOriginalCheck(),
            new ConflictingClausesCheck(),
            new CounterCheck(),
            new DefaultNoneCheck(),
            new JumpCheck(),
            new LeakedBindingCheck(),
            new LoopCarriedDependenceCheck(),
            new ParamCheck(),
            new PositiveClauseCheck(),
            new ReductionTypeCheck(),
            new SharedWriteCheck(),
            new UnsetPrivateCheck());

    private Checks() {}

    /** Reports what is wrong with a file's constructs. */
    public static void run(Program program, Problems problems) {
        for (Construct construct : program.constructs()) {
            ALL.forEach(check -> check.check(construct, program.uses(), problems));
        }
    }
}
