package org.jompe.translator.check;

import static java.util.Objects.requireNonNull;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jompe.translator.directive.ClauseKind;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Expressions;
import org.jompe.translator.model.Listing;
import org.jompe.translator.model.Use;
import org.jompe.translator.model.Uses;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Problems;
import org.jompe.translator.source.Tokens;

/** A {@code firstprivate} array is not merely written. In C the clause copies a pointer; here the writes would be lost. */
final class LostElementWriteCheck implements Check {
    @Override
    public void check(Construct construct, Uses uses, Problems problems) {
        for (Listing listing : construct.listings()) {
            if (!listing.copiesArray() || listing.has(ClauseKind.LASTPRIVATE)) {
                continue;
            }
            List<Use> accesses = usesOf(listing.inside(), construct)
                    .filter(use -> !readsLength(use))
                    .toList();
            // After `rows[0] = row`, a store in `rows[0][0]` is one in `row`.
            long depths = accesses.stream()
                    .map(use -> subscriptsOf(use.node()).size())
                    .distinct()
                    .count();
            if (depths == 1 && accesses.stream().allMatch(LostElementWriteCheck::onlyStoresElement)) {
                String array = listing.spelling();
                problems.report(
                        accesses.get(0).place(),
                        "`firstprivate` copies the elements of `" + array
                                + "`, and nothing reads the copy, so this write is lost",
                        "use `shared(" + array + ")`, as for a pointer in C");
            }
        }
    }

    /** An inner construct that copies the reference stands for what it does with that. */
    private static Stream<Use> usesOf(Variable array, Construct construct) {
        List<Variable> aliases = construct
                .inwards()
                .flatMap(inner -> inner.listings().stream())
                .filter(listing ->
                        listing.copiesReference() && listing.original().equals(array))
                .map(Listing::inside)
                .toList();
        return Stream.concat(
                array.uses().stream().filter(use -> !(use.node() instanceof Statement)),
                aliases.stream().flatMap(alias -> usesOf(alias, requireNonNull(alias.home()))));
    }

    private static boolean readsLength(Use use) {
        return Expressions.holderOf(use.node()) instanceof FieldAccessExpr field
                && field.getNameAsString().equals("length");
    }

    private static boolean onlyStoresElement(Use use) {
        List<Node> subscripts = subscriptsOf(use.node());
        if (subscripts.isEmpty() || use.capture() == Use.Capture.CLASS) {
            return false;
        }
        Node element = subscripts.get(subscripts.size() - 1);
        Use.Access access = Uses.accessTo(element);
        boolean valueUnused = Expressions.holderOf(Expressions.holderOf(element)) instanceof ExpressionStmt statement
                && !Expressions.isValueAfterArrow(statement);
        return access == Use.Access.WRITE || (access == Use.Access.UPDATE && valueUnused);
    }

    /** Returns {@code a[i]} and {@code a[i][j]} for the {@code a} of {@code a[i][j]}. */
    private static List<Node> subscriptsOf(Node name) {
        List<Node> subscripts = new ArrayList<>();
        for (Node array = name;
                Expressions.holderOf(array) instanceof ArrayAccessExpr element
                        && Tokens.same(Expressions.unwrap(element.getName()), array);
                array = element) {
            subscripts.add(element);
        }
        return subscripts;
    }
}
