package org.jompe.translator.model;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Modifier;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.CompactConstructorDeclaration;
import com.github.javaparser.ast.body.EnumConstantDeclaration;
import com.github.javaparser.ast.body.EnumDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.RecordDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.TypePatternExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithImplements;
import com.github.javaparser.ast.nodeTypes.SwitchNode;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.CatchClause;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.stmt.TryStmt;
import com.github.javaparser.ast.stmt.WhileStmt;
import com.github.javaparser.ast.type.ArrayType;
import com.github.javaparser.ast.type.Type;
import java.util.List;
import org.jompe.translator.model.Variable.Declaration;
import org.jompe.translator.source.Tokens;
import org.jspecify.annotations.Nullable;

/** Walks a tree by Java's rules of scope. It knows nothing of directives: its subclass steps in for those. */
abstract class ScopeWalker {
    /** Returns the construct that the walk is in. */
    abstract @Nullable Construct construct();

    /** Handles a node and returns true, or returns false to have it walked as plain Java. */
    abstract boolean intercept(Node node, Scope scope);

    /** Hears of the pattern variables that a statement has brought into scope for those after it. */
    abstract void leaked(Statement statement, List<Variable> bindings);

    /** Hears that the walk is about to reach a statement of a block, or a block's end. */
    abstract void reached(JavaToken token, Scope scope);

    /** Hears that the fields of a named class are in scope. */
    abstract void entered(TypeDeclaration<?> type, Scope body);

    final void walk(Node node, Scope scope) {
        if (!(node instanceof AnnotationExpr) && !intercept(node, scope)) {
            walkPlain(node, scope);
        }
    }

    final void walkPlain(Node node, Scope scope) {
        if (node instanceof BlockStmt block) {
            Scope inner = scope.block();
            walkStatements(block.getStatements(), inner);
            reached(Tokens.last(block), inner);
        } else if (node instanceof VariableDeclarationExpr declaration) {
            declaration.getVariables().forEach(declarator -> declare(declarator, declaration.isFinal(), scope));
        } else if (node instanceof SwitchNode choice) {
            walkSwitch(choice, scope);
        } else if (node instanceof Statement statement) {
            walkStatement(statement, scope);
        } else if (node instanceof Expression expression) {
            walkExpression(expression, scope);
        } else if (node instanceof BodyDeclaration<?> member) {
            walkMember(member, scope);
        } else {
            walkChildren(node, scope);
        }
    }

    void walkStatements(List<Statement> statements, Scope scope) {
        for (int index = 0; index < statements.size(); ) {
            reached(Tokens.first(statements.get(index)), scope);
            index += walkNext(statements, index, scope);
        }
    }

    /** Walks the statement at an index, and returns how many statements that has dealt with. */
    int walkNext(List<Statement> statements, int index, Scope scope) {
        Statement statement = statements.get(index);
        walk(statement, scope);
        leaked(statement, declare(Patterns.matchedAfter(statement), scope));
        return 1;
    }

    /** Declares a local and walks its initialiser. */
    final void declare(VariableDeclarator declarator, boolean isFinal, Scope scope) {
        boolean blank = declarator.getInitializer().isEmpty()
                && !(declarator.getParentNode().flatMap(Node::getParentNode).orElse(null) instanceof ForEachStmt);
        Declaration declaration = new Declaration(declarator, explicit(declarator.getType()), isFinal);
        Variable.Kind kind = blank ? Variable.Kind.BLANK_LOCAL : Variable.Kind.INITIALISED_LOCAL;
        scope.declare(new Variable(declarator.getNameAsString(), kind, declaration, construct()));
        declarator.getInitializer().ifPresent(initialiser -> walk(initialiser, scope));
    }

    private void walkStatement(Statement statement, Scope scope) {
        if (statement instanceof IfStmt choice) {
            walkBranches(
                    choice.getCondition(),
                    choice.getThenStmt(),
                    choice.getElseStmt().orElse(null),
                    scope);
        } else if (statement instanceof WhileStmt loop) {
            walkBranches(loop.getCondition(), loop.getBody(), null, scope);
        } else if (statement instanceof ForStmt loop) {
            Scope inner = scope.block();
            loop.getInitialization().forEach(part -> walk(part, inner));
            loop.getCompare().ifPresent(test -> walk(test, inner));
            loop.getCompare().ifPresent(test -> declare(Patterns.matchedWhen(test, true), inner));
            walk(loop.getBody(), inner);
            loop.getUpdate().forEach(part -> walk(part, inner));
        } else if (statement instanceof ForEachStmt loop) {
            Scope inner = scope.block();
            walk(loop.getIterable(), scope);
            walk(loop.getVariable(), inner);
            walk(loop.getBody(), inner);
        } else if (statement instanceof TryStmt attempt) {
            Scope inner = scope.block();
            attempt.getResources().forEach(resource -> walk(resource, inner));
            walk(attempt.getTryBlock(), inner);
            for (CatchClause handler : attempt.getCatchClauses()) {
                walk(handler.getBody(), withParameters(List.of(handler.getParameter()), scope.block()));
            }
            attempt.getFinallyBlock().ifPresent(block -> walk(block, scope));
        } else {
            walkChildren(statement, scope);
        }
    }

    private void walkExpression(Expression expression, Scope scope) {
        if (expression instanceof LambdaExpr lambda) {
            walk(lambda.getBody(), withParameters(lambda.getParameters(), scope.lambda()));
        } else if (expression instanceof ConditionalExpr choice) {
            walkBranches(choice.getCondition(), choice.getThenExpr(), choice.getElseExpr(), scope);
        } else if (expression instanceof BinaryExpr chain && Expressions.shortCircuits(chain)) {
            walkChain(chain, chain.getOperator(), scope);
        } else if (expression instanceof AssignExpr assignment
                && assignment.getOperator() == AssignExpr.Operator.ASSIGN) {
            walk(assignment.getValue(), scope);
            walk(assignment.getTarget(), scope);
        } else if (expression instanceof ObjectCreationExpr creation) {
            creation.getScope().ifPresent(outer -> walk(outer, scope));
            creation.getArguments().forEach(argument -> walk(argument, scope));
            creation.getAnonymousClassBody().ifPresent(members -> walkMembers(members, scope.classBody("", true)));
        } else {
            walkChildren(expression, scope);
        }
    }

    /** Walks operands of {@code &&} or {@code ||}, and returns the scope of a further one. */
    private Scope walkChain(Expression operands, BinaryExpr.Operator operator, Scope scope) {
        if (operands instanceof BinaryExpr chain && chain.getOperator() == operator) {
            return walkChain(chain.getRight(), operator, walkChain(chain.getLeft(), operator, scope));
        }
        walk(operands, scope);
        return withPatterns(Patterns.matchedWhen(operands, operator == BinaryExpr.Operator.AND), scope);
    }

    private void walkBranches(Expression condition, Node ifTrue, @Nullable Node ifFalse, Scope scope) {
        walk(condition, scope);
        walk(ifTrue, withPatterns(Patterns.matchedWhen(condition, true), scope));
        if (ifFalse != null) {
            walk(ifFalse, withPatterns(Patterns.matchedWhen(condition, false), scope));
        }
    }

    /** A label names a constant or an enum's value, so it is never a use that could be renamed. */
    private void walkSwitch(SwitchNode choice, Scope scope) {
        walk(choice.getSelector(), scope);
        Scope body = scope.block();
        for (SwitchEntry entry : choice.getEntries()) {
            List<TypePatternExpr> patterns = entry.getLabels().stream()
                    .flatMap(label -> label.findAll(TypePatternExpr.class).stream())
                    .toList();
            Scope inner = patterns.isEmpty() ? body : withPatterns(patterns, body);
            entry.getGuard().ifPresent(guard -> {
                walk(guard, inner);
                declare(Patterns.matchedWhen(guard, true), inner);
            });
            walkStatements(entry.getStatements(), inner);
        }
    }

    private void walkMember(BodyDeclaration<?> member, Scope scope) {
        if (member instanceof TypeDeclaration<?> type) {
            walkType(type, scope);
        } else if (member instanceof CallableDeclaration<?> callable) {
            walkChildren(callable, withParameters(callable.getParameters(), scope.block()));
        } else if (member instanceof CompactConstructorDeclaration constructor
                && constructor.getParentNode().orElse(null) instanceof RecordDeclaration record) {
            walk(constructor.getBody(), withParameters(record.getParameters(), scope.block()));
        } else if (member instanceof EnumConstantDeclaration constant) {
            constant.getArguments().forEach(argument -> walk(argument, scope));
            walkMembers(constant.getClassBody(), scope.classBody("", false));
        } else {
            walkChildren(member, scope);
        }
    }

    private void walkType(TypeDeclaration<?> type, Scope scope) {
        boolean inherits = (type instanceof NodeWithImplements<?> child
                        && child.getImplementedTypes().isNonEmpty())
                || (type instanceof ClassOrInterfaceDeclaration named
                        && named.getExtendedTypes().isNonEmpty());
        Scope body = scope.classBody(type.getNameAsString(), inherits);
        if (type instanceof RecordDeclaration record) {
            record.getParameters()
                    .forEach(part -> declareField(part.getNameAsString(), part, typeOf(part), true, body));
        }
        List<EnumConstantDeclaration> constants =
                type instanceof EnumDeclaration values ? values.getEntries() : List.of();
        constants.forEach(constant -> declareField(constant.getNameAsString(), constant, null, true, body));
        declareFields(type.getMembers(), body);
        entered(type, body);
        type.getMembers().forEach(member -> walk(member, body));
        constants.forEach(constant -> walk(constant, body));
    }

    private void walkMembers(List<BodyDeclaration<?>> members, Scope body) {
        declareFields(members, body);
        members.forEach(member -> walk(member, body));
    }

    private void declareFields(List<BodyDeclaration<?>> members, Scope body) {
        for (BodyDeclaration<?> member : members) {
            if (member instanceof FieldDeclaration field) {
                field.getVariables()
                        .forEach(one -> declareField(one.getNameAsString(), one, one.getType(), field.isFinal(), body));
            }
        }
    }

    private void walkChildren(Node node, Scope scope) {
        node.getChildNodes().forEach(child -> walk(child, scope));
    }

    private void declareField(String name, Node node, @Nullable Type type, boolean isFinal, Scope body) {
        body.declare(new Variable(name, Variable.Kind.FIELD, new Declaration(node, type, isFinal), construct()));
    }

    private Scope withParameters(List<Parameter> parameters, Scope inner) {
        for (Parameter parameter : parameters) {
            declareLocal(
                    parameter.getNameAsString(),
                    new Declaration(parameter, typeOf(parameter), parameter.hasModifier(Modifier.Keyword.FINAL)),
                    inner);
        }
        return inner;
    }

    private Scope withPatterns(List<TypePatternExpr> patterns, Scope scope) {
        Scope inner = patterns.isEmpty() ? scope : scope.block();
        declare(patterns, inner);
        return inner;
    }

    private List<Variable> declare(List<TypePatternExpr> patterns, Scope scope) {
        return patterns.stream()
                .map(pattern -> declareLocal(
                        pattern.getNameAsString(),
                        new Declaration(pattern, explicit(pattern.getType()), pattern.isFinal()),
                        scope))
                .toList();
    }

    private Variable declareLocal(String name, Declaration declaration, Scope scope) {
        Variable variable = new Variable(name, Variable.Kind.INITIALISED_LOCAL, declaration, construct());
        scope.declare(variable);
        return variable;
    }

    private static @Nullable Type typeOf(Parameter parameter) {
        return parameter.isVarArgs() ? new ArrayType(parameter.getType().clone()) : explicit(parameter.getType());
    }

    /** Returns a type, or null if it only stands for one that is inferred. */
    static @Nullable Type explicit(Type type) {
        return type.isUnknownType() || type.isUnionType() || type.asString().equals("var") ? null : type;
    }
}
