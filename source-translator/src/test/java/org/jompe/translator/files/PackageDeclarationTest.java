package org.jompe.translator.files;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackageDeclarationTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "package a.record;",
                "package\ta /* . x */ .\r\n record ; what follows \" is # never read",
                "/* package x; */ // package y;\npackage a.record;",
                "@Note(value = \"package x;\", mark = ';', type = Note.class) package a.record;",
                "@Note(\"\"\"\n package x;\n \"\"\") package a.record;",
                "\\u0070ackage \\u0061.record;"
            })
    void findsTheName(String text) {
        assertThat(PackageDeclaration.nameIn(text)).isEqualTo("a.record");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "import a.B; // package x;",
                "class A { String s = \"package x;\"; }",
                "module m { exports p; }",
                "/* never closed package x;",
                "package ../../x;",
                "package a\\u002f\\u002e\\u002e;"
            })
    void findsNoneWhereThereIsNoValidOne(String text) {
        assertThat(PackageDeclaration.nameIn(text)).isEmpty();
    }

    @Property(seed = "1", tries = 300)
    void noTextLeadsOutOfTheOutputFolder(@ForAll String before, @ForAll String name) {
        assertThat(PackageDeclaration.nameIn(before + " package " + name + ";")).doesNotContain("/", "\\", ":");
    }
}
