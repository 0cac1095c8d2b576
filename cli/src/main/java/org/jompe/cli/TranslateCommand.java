package org.jompe.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jompe.translator.files.InputException;
import org.jompe.translator.files.OutputFile;
import org.jompe.translator.files.OutputFolder;
import org.jompe.translator.files.SourceSet;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "translate",
        description = "Writes every source file under OUT by package, translated where it has directives.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class TranslateCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "SOURCE", arity = "1..*", description = "A .java file, or a folder of them.")
    private List<Path> sources;

    @Option(
            names = "-d",
            paramLabel = "OUT",
            required = true,
            description = "The output folder. Only files that Jompe wrote there are ever replaced or removed.")
    private Path folder;

    @Mixin
    private EncodingOption encoding;

    @Override
    public Integer call() throws InputException {
        var output = new OutputFolder(folder);
        List<OutputFile> files = output.prepare(new SourceSet(sources, encoding.charset));
        OutputFolder.Changes changes = output.add(files);
        PrintWriter err = command.commandLine().getErr();
        changes.warnings().forEach(err::println);
        if (files.isEmpty()) {
            sources.forEach(source -> err.println(source + ": warning: no .java files"));
        }
        return ExitCode.OK;
    }
}
