package org.jompe.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jompe.analysis.dvs.profile.Profile;
import org.jompe.analysis.dvs.select.Selection;
import org.jompe.analysis.dvs.select.SelectionPrintout;
import org.jompe.analysis.file.ResultFile;
import org.jompe.translator.files.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "select", description = "Chooses from a profile the regions to slow down, and stores the plan.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DvsSelectCommand implements Callable<Integer> {
    static final String DEFAULT_FILE = "dvs-plan.json";

    private static final int MOST_SLOWDOWN = 1000;
    private static final int MOST_TRANSITION_SECONDS = 10;

    @Spec
    private CommandSpec command;

    @Parameters(
            paramLabel = "PROFILE",
            defaultValue = DvsProfileCommand.DEFAULT_FILE,
            description = "Default: ${DEFAULT-VALUE}.")
    private Path file;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            defaultValue = DEFAULT_FILE,
            description = "Default: ${DEFAULT-VALUE}.")
    private Path output;

    @Mixin
    private SlowdownOption slowdown;

    @Option(
            names = "--min-share",
            paramLabel = "RHO",
            converter = Share.class,
            description = "The least share of the time for a single region. Default: 0.2, or 20%%.")
    private double leastShare = 0.2;

    @Option(names = "--single", description = "Slows one region at most.")
    private boolean single;

    @Option(
            names = "--transition",
            paramLabel = "SECONDS",
            description = "What one change takes. Default: the profile's.")
    private @Nullable Double transition;

    @Override
    public Integer call() throws InputException {
        Usage.requireShareAtMost(command, "--slowdown", slowdown.share, MOST_SLOWDOWN);
        Usage.requireShareAtMost(command, "--min-share", leastShare, 1);
        if (transition != null && !(transition >= 0 && transition <= MOST_TRANSITION_SECONDS)) {
            throw Usage.invalid(command, "--transition", "it must be from 0 to " + MOST_TRANSITION_SECONDS);
        }
        new Inputs(command).add("the profile", file).protectFrom("--output", output);
        ResultFile.requireWritable(output);
        Profile profile = Profile.read(file);
        double seconds = transition == null ? profile.conditions().transitionSeconds() : transition;
        var selection = new Selection(profile, new Selection.Goal(slowdown.share, leastShare, seconds, !single));
        PrintWriter err = command.commandLine().getErr();
        selection.plan().write(output, err::println);
        new SelectionPrintout(selection, command.commandLine().getOut()).print();
        err.println("Wrote " + output + ", for `jompe dvs apply`.");
        return ExitCode.OK;
    }
}
