package org.jompe.translator.lower;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.expr.MethodCallExpr;
import org.jompe.translator.model.Program;
import org.jompe.translator.source.Tokens;

/** Lowers a whole file: its constructs, the imports that they need, and the class that holds their sites. */
public final class FileLowering {
    private FileLowering() {}

    /** Returns the translated text of a program that has passed its checks. */
    public static String lower(Program program, String file) {
        CompilationUnit unit = program.unit();
        JavaToken first = Tokens.first(unit).findFirstToken();
        Names names = new Names(program);
        Sites sites = new Sites(unit, file, names);
        Emitter emitter = new Emitter(program, names, sites);
        Context context = Context.ofFile();
        DeclarationLowering.rewriteThreadPrivates(program, emitter, context);
        Resources.rewrite(program, emitter, context);
        for (MethodCallExpr check : program.translationChecks()) {
            context.replace(check, names.runtime("OmpSync") + ".translated()");
        }

        JavaToken packageEnd = unit.getPackageDeclaration().map(Tokens::last).orElse(null);
        JavaToken codeEnd = lastCodeToken(first.findLastToken());
        String head = packageEnd == null ? "" : emitter.code(first, packageEnd, context);
        String code = emitter.code(packageEnd == null ? first : Tokens.nextOrSelf(packageEnd), codeEnd, context);
        String tail = emitter.code(Tokens.nextOrSelf(codeEnd), codeEnd.findLastToken(), context);
        String holders = sites.holderClasses();
        return head + names.imports() + code + holders + tail;
    }

    private static JavaToken lastCodeToken(JavaToken endOfFile) {
        JavaToken token = endOfFile;
        while (!token.getText().equals("}") && !token.getText().equals(";")) {
            token = token.getPreviousToken().orElseThrow();
        }
        return token;
    }
}
