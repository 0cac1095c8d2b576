package org.jompe.translator.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.jompe.translator.files.OutputFolder.Changes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFolderTest extends FolderTest {
    private static final String MANIFEST = "out/.jompe-output/manifest";

    @Test
    void writesByPackageAndCopiesPlainFilesExactly() throws Exception {
        byte[] plain = "package q.r;\r\n\t// café\r\nclass Not even { Java".getBytes(ISO_8859_1);
        write("src/Plain.java", plain);
        write("src/misplaced/Loop.java", LOOP);
        write("src/module-info.java", "module m {}");

        assertThat(translate("src")).isEqualTo(new Changes(3, 0, List.of()));
        assertThat(output()).containsExactly("module-info.java", "p/Loop.java", "q/r/Plain.java");
        assertThat(home.resolve("out/q/r/Plain.java")).hasBinaryContent(plain);
        assertThat(Files.readString(home.resolve("out/p/Loop.java")))
                .isNotEqualTo(LOOP)
                .hasLineCount(7);
    }

    @Test
    void rewritesOnlyWhatChanged() throws Exception {
        write("src/A.java", "class A {}");
        write("src/Loop.java", LOOP);
        translate("src");
        Path unchanged = Files.setLastModifiedTime(home.resolve("out/p/Loop.java"), FileTime.fromMillis(0));
        write("src/A.java", "class A { int x; }");

        assertThat(translate("src").written()).isEqualTo(1);
        assertThat(home.resolve("out/A.java")).hasContent("class A { int x; }");
        assertThat(Files.getLastModifiedTime(unchanged).toMillis()).isZero();
    }

    @Test
    void translatesAgainOnlyIfTheSourceOrItsOutputHasChanged() throws Exception {
        Path source = write("src/Loop.java", LOOP);
        Path output = home.resolve("out/p/Loop.java");
        translate("src");
        byte[] translation = Files.readAllBytes(output);
        byte[] forgery = "class Forged {}".getBytes(ISO_8859_1);
        for (String list : List.of(MANIFEST, "out/.jompe-output/translations")) {
            write(
                    list,
                    Files.readString(home.resolve(list))
                            .replace(Manifest.digest(translation), Manifest.digest(forgery)));
        }
        Files.write(output, forgery);

        assertThat(translate("src").written()).isZero();

        Files.delete(output);
        translate("src");
        assertThat(output).hasBinaryContent(translation);

        Files.writeString(source, LOOP.replace("fill", "number"));
        translate("src");
        assertThat(Files.readString(output)).contains("number");

        Files.move(source, source.resolveSibling("Renamed.java"));
        translate("src");
        assertThat(Files.readString(home.resolve("out/p/Renamed.java"))).contains("Renamed.java:4");
    }

    @Test
    void removesTheOutputOfDeletedAndMovedSources() throws Exception {
        Path deleted = write("src/a b%.java", "package gone.deep; class A {}");
        write("src/B.java", "package old; class B {}");
        translate("src");
        write("out/old/Mine.java", "mine");
        Files.delete(deleted);
        write("src/B.java", "package fresh; class B {}");

        assertThat(translate("src").removed()).isEqualTo(2);
        assertThat(output()).containsExactly("fresh/B.java", "old/Mine.java");
        assertThat(home.resolve("out/gone")).doesNotExist();
    }

    @Test
    void addingKeepsTheOutputOfOtherSourcesAndReplacingDoesNot() throws Exception {
        write("A.java", "class A {}");
        write("B.java", "class B {}");
        translate("A.java");
        translate("B.java");
        assertThat(output()).containsExactly("A.java", "B.java");

        var folder = new OutputFolder(home.resolve("out"));
        folder.replaceAll(folder.prepare(sources("B.java")));
        assertThat(output()).containsExactly("B.java");
    }

    @Test
    void refusesInputsThatCollide() throws Exception {
        Path first = write("one/A.java", "package p; class A {}");
        Path second = write("two/A.java", "package p; class A { }");

        assertThatThrownBy(() -> translate("one", "two"))
                .hasMessageStartingWith(second + ": error: has the same package and name as " + first);
    }

    @Test
    void neverReplacesAFileOfTheUsers() throws Exception {
        write("src/A.java", "class A {}");
        write("src/B.java", "class B {}");
        Path mine = write("out/B.java", "mine");

        assertThatThrownBy(() -> translate("src")).hasMessageStartingWith(mine + ": error: Jompe did not write");
        assertThat(mine).hasContent("mine");
        assertThat(output()).containsExactly("B.java");
    }

    @Test
    void neverAdoptsAnIdenticalFileOfTheUsers() throws Exception {
        Path source = write("src/A.java", "class A {}");
        Path mine = write("out/A.java", "class A {}");
        translate("src");
        Files.delete(source);
        translate("src");

        assertThat(mine).exists();
    }

    @Test
    void neitherReplacesNorRemovesOutputThatWasEdited() throws Exception {
        Path source = write("src/A.java", "class A {}");
        translate("src");
        Path edited = write("out/A.java", "class A { int mine; }");

        assertThatThrownBy(() -> translate("src")).hasMessageContainingAll("edited since", source.toString());
        Files.delete(source);
        assertThat(translate("src").warnings()).singleElement().asString().startsWith(edited + ": warning: stale");
        assertThat(edited).hasContent("class A { int mine; }");
    }

    @Test
    void recognisesItsFilesAfterAnInterruptedRun() throws Exception {
        write("src/A.java", "class A {}");
        write("src/C.java", "class C {}");
        translate("src");
        write("src/A.java", "class A { int second; }");
        Path added = write("src/B.java", "class B {}");
        write("src/C.java", "class C { int second; }");
        var folder = new OutputFolder(home.resolve("out"));
        List<OutputFile> files = folder.prepare(sources("src"));
        write("src/C.java", "class C { int third; }");
        assertThatThrownBy(() -> folder.add(files)).hasMessageContaining("C.java: error: changed during translation");
        assertThat(output()).containsExactly("A.java", "B.java", "C.java");

        write("src/A.java", "class A { int third; }");
        Files.delete(added);
        assertThat(translate("src")).isEqualTo(new Changes(2, 1, List.of()));
    }

    @Test
    void recognisesItsFilesAfterTheProjectMoved() throws Exception {
        write("before/src/A.java", "class A {}");
        Path project = home;
        home = project.resolve("before");
        translate("src");
        home = Files.move(home, project.resolve("after"));
        write("src/A.java", "class A { int x; }");

        assertThat(translate("src").written()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"src", "src/new/out", "", "link", "link/out", "missing/../link/out", "linked/out"})
    void refusesAFolderThatOverlapsTheInput(String out) throws Exception {
        write("src/A.java", "class A {}");
        Files.createSymbolicLink(home.resolve("link"), home.resolve("src"));
        Files.createSymbolicLink(home.resolve("src/more"), Files.createDirectory(home.resolve("linked")));

        assertThatThrownBy(() -> new OutputFolder(home.resolve(out)).prepare(sources("src")))
                .hasMessageContaining("overlaps");
    }

    @Test
    void refusesASourceFileWithinTheFolder() throws Exception {
        write("out/p/Loop.java", LOOP);

        assertThatThrownBy(() -> translate("out/p/Loop.java")).hasMessageContaining("overlaps");
    }

    @Test
    void neitherWritesNorDeletesThroughALink() throws Exception {
        Path source = write("src/A.java", "package p; class A {}");
        translate("src");
        Path mine = Files.move(home.resolve("out/p"), home.resolve("mine"));
        Path link = Files.createSymbolicLink(home.resolve("out/p"), mine);

        assertThatThrownBy(() -> translate("src")).hasMessageStartingWith(link + ": error: is in the way");
        Files.delete(source);
        translate("src");
        assertThat(mine.resolve("A.java")).exists();
    }

    @Test
    void refusesAFileAsTheFolder() throws Exception {
        write("A.java", "class A {}");
        Path file = write("out", "mine");

        assertThatThrownBy(() -> translate("A.java")).hasMessageStartingWith(file.toString());
        assertThat(file).hasContent("mine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jompe-manifest 2\n", "jompe-manifest 1\nhalf a\n", "jompe-manifest 1\n00 ../A.java x\n"})
    void refusesAManifestThatItCannotTrust(String manifest) throws Exception {
        write("A.java", "class A {}");
        Path file = write(MANIFEST, manifest);

        assertThatThrownBy(() -> translate("A.java")).hasMessageStartingWith(file + ": error: ");
    }
}
