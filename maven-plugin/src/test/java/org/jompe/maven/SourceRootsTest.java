package org.jompe.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceRootsTest {
    @Test
    void aSecondRunSeesTheSameOriginals(@TempDir Path home) {
        Path own = home.resolve("src");
        Path generated = home.resolve("target/generated-sources/parser");
        Path processed = home.resolve("target/generated-sources/annotations");
        var project = new MavenProject();
        project.getBuild().setDirectory(home.resolve("target").toString());
        List.of(own, generated, processed).forEach(root -> project.addCompileSourceRoot(root.toString()));

        for (int run = 0; run < 2; run++) {
            var roots = new SourceRoots(project, SourceRoots.Scope.MAIN);
            assertThat(roots.originals()).containsExactly(own, generated);
            roots.replace(List.of(own));
            assertThat(project.getCompileSourceRoots())
                    .map(Path::of)
                    .containsExactly(generated, processed, home.resolve("target/jompe/main"));
        }
        assertThat(new SourceRoots(project, SourceRoots.Scope.TEST).originals()).isEmpty();
    }
}
