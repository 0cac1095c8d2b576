package org.jompe.cli;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine.Option;

/** The option of every command that reads sources. */
final class EncodingOption {
    @Option(names = "--encoding", paramLabel = "NAME", description = "The sources' encoding. Default: UTF-8.")
    Charset charset = StandardCharsets.UTF_8;
}
