package org.jompe.maven;

import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/** Translates the directives in the main sources, and has the compiler take the result. */
@Mojo(name = "translate", defaultPhase = LifecyclePhase.PROCESS_SOURCES, threadSafe = true)
public final class TranslateMojo extends AbstractTranslateMojo {
    @Override
    public void execute() throws MojoFailureException {
        translate(SourceRoots.Scope.MAIN);
    }
}
