package org.jompe.analysis.dvs.profile;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.jompe.analysis.launch.StandardInput;

/**
 * A program to profile, and how to run it.
 *
 * @param source the file or folder that the user named
 * @param javaOptions for the JVM that it runs in
 */
public record Subject(
        Path source,
        Charset encoding,
        Build build,
        List<String> javaOptions,
        List<String> arguments,
        StandardInput input) {}
