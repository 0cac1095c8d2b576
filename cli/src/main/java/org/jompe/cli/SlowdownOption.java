package org.jompe.cli;

import picocli.CommandLine.Option;

/** The option of every command that trades time for energy. */
final class SlowdownOption {
    @Option(
            names = "--slowdown",
            paramLabel = "R",
            converter = Share.class,
            description = "How much longer than at the top frequency the program may take. Default: 0.05, or 5%%.")
    double share = 0.05;
}
