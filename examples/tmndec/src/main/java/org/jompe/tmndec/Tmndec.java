package org.jompe.tmndec;

import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The command line. Exit status is 0, 1 for a fault in the input or output, or 2 for wrong usage. */
@Command(
        name = "tmndec",
        description = "Plays and decodes raw H.263 video.",
        subcommands = {PlayCommand.class, DecodeCommand.class})
public final class Tmndec {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Tmndec() {}

    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Tmndec())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(Tmndec::explainUsage)
                .setExecutionExceptionHandler(Tmndec::explainFailure);
    }

    private static int explainUsage(ParameterException mistake, String[] args) {
        CommandLine command = mistake.getCommandLine();
        complain(
                command,
                mistake.getMessage() + " (see " + command.getCommandSpec().qualifiedName() + " --help)");
        return 2;
    }

    private static int explainFailure(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        if (!(failure instanceof IOException)) {
            throw failure;
        }
        complain(command, String.valueOf(failure.getMessage()));
        return 1;
    }

    private static void complain(CommandLine command, String message) {
        // A file's name may hold a line break or an escape sequence.
        command.getErr().println("tmndec: " + message.replaceAll("\\p{Cntrl}", "?"));
    }
}
