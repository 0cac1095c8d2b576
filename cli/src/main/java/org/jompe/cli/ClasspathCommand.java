package org.jompe.cli;

import java.util.concurrent.Callable;
import org.jompe.cli.run.ClassPath;
import org.jompe.translator.files.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "classpath", description = "Prints the class path that annotated or translated code needs.")
@SuppressWarnings("NullAway.Init") // picocli sets the field.
final class ClasspathCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws InputException {
        command.commandLine().getOut().println(ClassPath.ofRuntime());
        return ExitCode.OK;
    }
}
