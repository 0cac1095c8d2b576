package org.jompe.translator.lower;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.nodeTypes.NodeWithTypeParameters;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.Type;
import com.github.javaparser.ast.type.TypeParameter;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jompe.translator.directive.Clause;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.directive.Operand;
import org.jompe.translator.directive.ReductionOperator;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Program;
import org.jompe.translator.model.ValueType;
import org.jompe.translator.model.Variable;
import org.jompe.translator.source.Tokens;

/** Lowers the directives of a class body: a declared reduction to a method, a threadprivate field to a thread-local. */
final class DeclarationLowering {
    private DeclarationLowering() {}

    /** Returns the members that stand in place of a directive. */
    static String lower(Construct construct, Emitter emitter, Context context) {
        StringBuilder out = new StringBuilder();
        for (Clause.Declared declared : construct.directive().all(Clause.Declared.class)) {
            declared.types()
                    .forEach(type -> out.append(
                            reductionMethod(declared, type, construct.position(), emitter, context.nested())));
        }
        return out.toString();
    }

    /** Returns the name of the methods for a declared reduction, which are overloaded by type. */
    static String methodName(String identifier, Names names) {
        String stem = ReductionOperator.of(identifier)
                .map(operator -> operator.name().toLowerCase(Locale.ROOT))
                .orElse(identifier);
        return Context.ofFile().fresh(stem + "Reduction", names);
    }

    /** Has the declarations of a file's threadprivate fields rewritten. */
    static void rewriteThreadPrivates(Program program, Emitter emitter, Context file) {
        IdentityHashMap<Node, Variable> byDeclarator = new IdentityHashMap<>();
        program.constructs().stream()
                .filter(construct -> construct.kind() == DirectiveKind.THREADPRIVATE)
                .flatMap(construct -> construct.listings().stream())
                .forEach(listing ->
                        byDeclarator.put(listing.original().declaration().node(), listing.original()));
        for (Node declarator : byDeclarator.keySet()) {
            FieldDeclaration field =
                    (FieldDeclaration) declarator.getParentNode().orElseThrow();
            file.rewrite(new Emitter.Rewrite(field, context -> fields(field, byDeclarator, emitter, context)));
        }
    }

    /** Splits a declaration into one for each field, with each initialiser left on its lines. */
    private static String fields(
            FieldDeclaration field, IdentityHashMap<Node, Variable> threadPrivates, Emitter emitter, Context context) {
        StringBuilder out = new StringBuilder();
        String modifiers = field.getModifiers().stream()
                .map(modifier -> modifier.getKeyword().asString())
                .collect(Collectors.joining(" "));
        JavaToken done = Tokens.first(field);
        for (VariableDeclarator declarator : field.getVariables()) {
            Expression initialiser = declarator.getInitializer().orElse(null);
            out.append(Trivia.between(done, Tokens.first(initialiser == null ? declarator : initialiser), context));
            done = initialiser == null ? Tokens.first(declarator) : Tokens.nextOrSelf(Tokens.last(initialiser));
            Type type = declarator.getType();
            String name = declarator.getNameAsString();
            String declaration = "%s %s%s;"
                    .formatted(
                            type.asString(),
                            name,
                            initialiser == null ? "" : " = " + emitter.code(initialiser, context));
            Variable variable = threadPrivates.get(declarator);
            if (variable == null) {
                out.append(modifiers).append(' ').append(declaration).append(' ');
            } else {
                String cell = emitter.names.runtime("OmpCell")
                        + (type.isPrimitiveType()
                                ? ".Of" + StringUtils.capitalize(type.asString())
                                : ".OfObject<" + type.asString() + ">");
                out.append("private static final %s<%s> %s = %s.threadPrivate(() -> { %s return %s; }); "
                        .formatted(
                                emitter.names.type("java.lang", "ThreadLocal"),
                                cell,
                                name,
                                emitter.names.runtime("OmpSync"),
                                initialiser == null ? "" : declaration,
                                emitter.cells.newCell(variable, initialiser != null ? name : Cells.firstValue(type))));
            }
        }
        return out + Trivia.between(done, Tokens.last(field), context);
    }

    private static String reductionMethod(
            Clause.Declared declared, Type type, Node owner, Emitter emitter, Context context) {
        String boxed = type.isPrimitiveType()
                ? emitter.names.type(
                        "java.lang", type.asPrimitiveType().toBoxedType().asString())
                : type.asString();
        Expression combiner = declared.combiner().expression();
        String code = emitter.moved(combiner, context);
        String helper = emitter.names.runtime("OmpDeclared");
        String combination = combiner.isMethodCallExpr() && !type.isPrimitiveType()
                ? "return %s.<%s>after(omp_out, () -> %s);".formatted(helper, boxed, code)
                : (combiner.isAssignExpr() ? "" : "omp_out = ") + code + "; return omp_out;";
        Operand initialiser = declared.initialiser();
        String first = initialiser != null
                ? emitter.moved(initialiser.expression(), context)
                : ValueType.of(type) == ValueType.OTHER ? "new " + type.asString() + "()" : ValueType.zeroOf(type);
        return ("private static %10$s%1$s<%2$s> %3$s(%4$s %5$s) { return new %1$s<%2$s>("
                        + "(%6$s, %7$s) -> { %4$s omp_out = %6$s; %4$s omp_in = %7$s; %8$s }, "
                        + "%6$s -> { %4$s omp_orig = %6$s; %4$s omp_priv = %9$s; return omp_priv; }); } ")
                .formatted(
                        helper,
                        boxed,
                        methodName(declared.identifier(), emitter.names),
                        type.asString(),
                        context.fresh("witness", emitter.names),
                        context.fresh("left", emitter.names),
                        context.fresh("right", emitter.names),
                        combination,
                        first,
                        typeParametersFor(type, owner));
    }

    /** A static method needs type variables of its own: those of the class, of one around it, or of one of its methods. */
    private static String typeParametersFor(Type type, Node owner) {
        Set<String> named = type.findAll(ClassOrInterfaceType.class).stream()
                .map(ClassOrInterfaceType::getNameAsString)
                .collect(Collectors.toSet());
        Stream<Node> around = Stream.iterate(
                owner, Objects::nonNull, node -> node.getParentNode().orElse(null));
        return Stream.concat(around, owner.getChildNodes().stream())
                .filter(NodeWithTypeParameters.class::isInstance)
                .map(node -> ((NodeWithTypeParameters<?>) node).getTypeParameters())
                .filter(variables ->
                        variables.stream().anyMatch(variable -> named.contains(variable.getNameAsString())))
                .findFirst()
                .map(variables ->
                        variables.stream().map(TypeParameter::asString).collect(Collectors.joining(", ", "<", "> ")))
                .orElse("");
    }
}
