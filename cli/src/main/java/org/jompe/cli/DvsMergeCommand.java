package org.jompe.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jompe.analysis.dvs.merge.Merge;
import org.jompe.analysis.dvs.merge.Thresholds;
import org.jompe.translator.files.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "merge",
        description =
                "Reports how long each unit of a model processor is idle, and moves independent statements that use the same units together.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DvsMergeCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "SOURCE", arity = "1..*", description = "A .java file, or a folder of them.")
    private List<Path> sources;

    @Option(
            names = "--alpha",
            paramLabel = "SHARE",
            converter = Share.class,
            description = "Code is slowed if more than this share of its operations access memory. Default: 0.3.")
    private double alpha = 0.3;

    @Option(names = "--beta", paramLabel = "CYCLES", description = "The shortest stay in slow mode. Default: 10.")
    private int beta = 10;

    @Option(names = "--gamma", paramLabel = "CYCLES", description = "The shortest time off for a unit. Default: 3.")
    private int gamma = 3;

    @Mixin
    private PatchOption change;

    @Mixin
    private EncodingOption encoding;

    @Override
    public Integer call() throws InputException {
        Usage.requireShareAtMost(command, "--alpha", alpha, 1);
        if (beta < 0 || gamma < 0) {
            throw Usage.invalid(command, beta < 0 ? "--beta" : "--gamma", "it must not be negative");
        }
        Merge merge = Merge.of(sources, encoding.charset, new Thresholds(alpha, beta, gamma));
        PrintWriter out = command.commandLine().getOut();
        out.println(String.join(System.lineSeparator(), merge.report()));
        out.flush();
        change.deliver(merge.patch(), command.commandLine().getErr());
        return ExitCode.OK;
    }
}
