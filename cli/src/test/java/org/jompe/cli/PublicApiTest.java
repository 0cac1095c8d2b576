package org.jompe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ParserConfiguration.LanguageLevel;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.AnnotationDeclaration;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.EnumConstantDeclaration;
import com.github.javaparser.ast.modules.ModuleExportsDirective;
import com.github.javaparser.ast.nodeTypes.NodeWithModifiers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a module exports for people has Javadoc. Doclint would also ask for a tag on each parameter and result. */
class PublicApiTest {
    private static final String FOR_TRANSLATED_CODE = "org.jompe.lowered";

    private final JavaParser parser = new JavaParser(new ParserConfiguration().setLanguageLevel(LanguageLevel.JAVA_17));

    @ParameterizedTest
    @ValueSource(strings = {"annotations", "jmh-energy", "platform-backends", "runtime"})
    void allOfItHasJavadoc(String module) throws IOException {
        List<Path> files = exportedFiles(Path.of("..", module, "src/main"));
        List<String> bare = new ArrayList<>();
        for (Path file : files) {
            for (Node node : parse(file).findAll(Node.class)) {
                if (node instanceof BodyDeclaration<?> declaration && isVisible(node) && !hasJavadoc(declaration)) {
                    bare.add(file.getFileName() + ":" + node.getBegin().orElseThrow().line);
                }
            }
        }

        assertThat(files).isNotEmpty();
        assertThat(bare).isEmpty();
    }

    private List<Path> exportedFiles(Path main) throws IOException {
        Path sources = main.resolve("java");
        Path descriptor =
                (Files.exists(main.resolve("module")) ? main.resolve("module") : sources).resolve("module-info.java");
        List<Path> files = new ArrayList<>();
        for (var export : parse(descriptor).findAll(ModuleExportsDirective.class)) {
            if (export.getModuleNames().isEmpty() && !export.getNameAsString().equals(FOR_TRANSLATED_CODE)) {
                try (Stream<Path> entries =
                        Files.list(sources.resolve(export.getNameAsString().replace('.', '/')))) {
                    entries.filter(Files::isRegularFile).forEach(files::add);
                }
            }
        }
        return files;
    }

    private CompilationUnit parse(Path file) throws IOException {
        return parser.parse(file).getResult().orElseThrow();
    }

    private static boolean hasJavadoc(BodyDeclaration<?> declaration) {
        return declaration.isAnnotationPresent(Override.class)
                || declaration
                        .getComment()
                        .filter(comment -> comment.isJavadocComment())
                        .isPresent();
    }

    private static boolean isVisible(Node node) {
        return node instanceof CompilationUnit
                || (isOpen(node) && isVisible(node.getParentNode().orElseThrow()));
    }

    private static boolean isOpen(Node node) {
        Node parent = node.getParentNode().orElseThrow();
        boolean openByDefault = parent instanceof AnnotationDeclaration
                || (parent instanceof ClassOrInterfaceDeclaration type && type.isInterface());
        return node instanceof EnumConstantDeclaration
                || (node instanceof NodeWithModifiers<?> member
                        && switch (member.getAccessSpecifier()) {
                            case PUBLIC, PROTECTED -> true;
                            case NONE -> openByDefault;
                            case PRIVATE -> false;
                        });
    }
}
