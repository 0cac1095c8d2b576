package org.jompe.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Mistakes in options that picocli cannot see, in the words that it has for those it can. */
final class Usage {
    private Usage() {}

    static ParameterException invalid(CommandSpec command, String option, String cause) {
        return new ParameterException(command.commandLine(), "Invalid value for option '" + option + "': " + cause);
    }

    static void requireShareAtMost(CommandSpec command, String option, double share, int most) {
        if (share > most) {
            throw invalid(command, option, "it must be at most " + 100 * most + "%");
        }
    }
}
