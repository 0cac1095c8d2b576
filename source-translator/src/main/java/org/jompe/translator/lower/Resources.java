package org.jompe.translator.lower;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.stmt.TryStmt;
import org.jompe.translator.model.Program;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Tokens;

/** Keeps {@code try (r)} valid where {@code r} has moved to a cell or a private copy, neither of which is final. */
final class Resources {
    private Resources() {}

    /** Has each such statement of a file rewritten. */
    static void rewrite(Program program, Emitter emitter, Context file) {
        for (TryStmt attempt : program.unit().findAll(TryStmt.class)) {
            if (!attempt.getResources().stream().allMatch(Expression::isVariableDeclarationExpr)) {
                file.rewrite(new Emitter.Rewrite(attempt, context -> lower(attempt, emitter, context.nested())));
            }
        }
    }

    private static String lower(TryStmt attempt, Emitter emitter, Context context) {
        StringBuilder copies = new StringBuilder();
        for (Expression resource : attempt.getResources()) {
            Variable variable = emitter.uses.variableOf(resource);
            if (variable != null && (variable.isThreadPrivate() || context.renames(variable))) {
                String copy = emitter.declare("var", "resource", emitter.moved(resource, context), context, copies);
                context.replace(resource, copy);
            }
        }
        String code = "try" + emitter.code(Tokens.nextOrSelf(Tokens.first(attempt)), Tokens.last(attempt), context);
        return copies.isEmpty() ? code : "{ " + copies + code + " }";
    }
}
