package org.jompe.maven;

import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Translates the directives in the test sources, and has the compiler take the result. */
@Mojo(name = "testTranslate", defaultPhase = LifecyclePhase.PROCESS_TEST_SOURCES, threadSafe = true)
public final class TestTranslateMojo extends AbstractTranslateMojo {
    /** Tests that will not be compiled are not translated either. */
    @Parameter(property = "maven.test.skip", defaultValue = "false")
    private boolean skipTestSources;

    @Override
    public void execute() throws MojoFailureException {
        if (!skipTestSources) {
            translate(SourceRoots.Scope.TEST);
        }
    }
}
