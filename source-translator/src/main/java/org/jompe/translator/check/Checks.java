package org.jompe.translator.check;

import java.util.List;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Program;
import org.jompe.translator.source.Problems;

/** Runs every check on every construct. */
public final class Checks {
    private Checks() {}

    /** Reports what is wrong with a file's constructs. */
    public static void run(Program program, Problems problems) {
        List<Check> checks = List.of(
                new AssignableOriginalCheck(),
                new CancelCheck(),
                new ConflictingClausesCheck(),
                new CopyClausesCheck(),
                new CounterCheck(),
                new DefaultNoneCheck(),
                new FinalFieldCheck(),
                new JumpCheck(),
                new LeakedBindingCheck(),
                new LoopCarriedDependenceCheck(),
                new LostTaskWriteCheck(),
                new NestingCheck(),
                new ParamCheck(),
                new PositiveClauseCheck(),
                new ReductionTypeCheck(),
                new SharedWriteCheck(problems.all()),
                new ThreadPrivateCheck(),
                new UnjoinedReadCheck(),
                new UnsetOriginalCheck(),
                new UnsetPrivateCheck(),
                new UnshareableCheck());
        for (Construct construct : program.constructs()) {
            checks.forEach(check -> check.check(construct, program.uses(), problems));
        }
    }
}
