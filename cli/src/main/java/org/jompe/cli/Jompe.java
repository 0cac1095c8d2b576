package org.jompe.cli;

import java.io.File;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jompe.platform.SettingException;
import org.jompe.translator.files.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. It exits with 0, with 1 for a fault in the input, or with 2 for wrong usage. */
@Command(
        name = "jompe",
        description = "OpenMP for Java, with energy objectives.",
        synopsisSubcommandLabel = "COMMAND",
        mixinStandardHelpOptions = true,
        versionProvider = Jompe.Version.class,
        scope = ScopeType.INHERIT)
public final class Jompe {
    static final int BAD_INPUT = 1;
    private static final int INTERRUPTED = 130;
    private static final List<Class<?>> COMMANDS = List.of(
            RunCommand.class,
            TranslateCommand.class,
            ClasspathCommand.class,
            DoctorCommand.class,
            ReplayCommand.class,
            ProfileCommand.class,
            FitCommand.class,
            FlagsCommand.class,
            DvsCommand.class,
            CompletionCommand.class);

    /** After their first parameter, options are the user's program's. */
    private static final List<String> LAUNCHERS = List.of("run", "flags", "profile");

    private Jompe() {}

    /** Runs one command, and exits. */
    public static void main(String[] arguments) {
        leaveNoJnaCache();
        try {
            System.exit(commandLine(arguments).execute(arguments));
        } catch (OutOfMemoryError tooLarge) {
            System.err.println("jompe: out of memory; give Java more, as in JDK_JAVA_OPTIONS=-Xmx8g");
            System.exit(BAD_INPUT);
        }
    }

    /** JNA deletes the library that it unpacks, but not the folders that it makes for it in the user's home. */
    private static void leaveNoJnaCache() {
        if (!new File(System.getProperty("user.home"), ".cache/JNA/temp").isDirectory()) {
            System.getProperties().putIfAbsent("jna.tmpdir", System.getProperty("java.io.tmpdir"));
        }
    }

    static CommandLine commandLine(String... arguments) {
        CommandLine jompe = new CommandLine(new Jompe());
        commandsFor(arguments).forEach(jompe::addSubcommand);
        jompe.setOut(new PrintWriter(System.out, true, Charset.defaultCharset())) // Picocli's own hides failures.
                .setExecutionStrategy(Jompe::execute)
                .setExpandAtFiles(false)
                .registerConverter(Path.class, Jompe::path)
                .registerConverter(Charset.class, Jompe::charset)
                .setParameterExceptionHandler(Jompe::reportUsage)
                .setExecutionExceptionHandler(Jompe::reportInput);
        stopLaunchersAtTheirProgram(jompe);
        return jompe;
    }

    private static void stopLaunchersAtTheirProgram(CommandLine command) {
        command.setStopAtPositional(LAUNCHERS.contains(command.getCommandName()));
        command.getSubcommands().values().forEach(Jompe::stopLaunchersAtTheirProgram);
    }

    /** Picocli reads all options of every command that it is given, so it gets only the one named, if one is. */
    private static List<?> commandsFor(String[] arguments) {
        if (arguments.length == 1 && arguments[0].startsWith("-")) {
            return COMMANDS.stream().map(Jompe::withoutOptions).toList();
        }
        for (Class<?> command : COMMANDS) {
            if (arguments.length > 0
                    && command != CompletionCommand.class // It describes the others.
                    && command.getAnnotation(Command.class).name().equals(arguments[0])) {
                return List.of(command);
            }
        }
        return COMMANDS;
    }

    private static CommandSpec withoutOptions(Class<?> command) {
        Command about = command.getAnnotation(Command.class);
        CommandSpec summary = CommandSpec.create().name(about.name());
        summary.usageMessage().description(about.description());
        return summary;
    }

    private static int execute(ParseResult parsed) {
        int status = new CommandLine.RunLast().execute(parsed);
        CommandLine jompe = parsed.commandSpec().commandLine();
        return jompe.getOut().checkError() ? reportOutput(jompe) : status;
    }

    private static int reportOutput(CommandLine command) {
        command.getErr().println("jompe: cannot write to standard output");
        return BAD_INPUT;
    }

    private static Path path(String name) {
        if (name.isEmpty()) {
            throw new TypeConversionException("the name is empty");
        }
        try {
            return Path.of(name);
        } catch (InvalidPathException unnameable) {
            throw new TypeConversionException("'" + name + "' is no file name in this locale; use a UTF-8 one");
        }
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new TypeConversionException("'" + name + "' is not a known encoding");
        }
    }

    private static int reportUsage(ParameterException mistake, String[] arguments) {
        CommandLine command = mistake.getCommandLine();
        PrintWriter err = command.getErr();
        err.println(mistake.getMessage());
        if (!UnmatchedArgumentException.printSuggestions(mistake, err)) {
            command.usage(err);
        }
        return ExitCode.USAGE;
    }

    private static int reportInput(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        if (failure instanceof UncheckedIOException && command.getOut().checkError()) {
            return reportOutput(command);
        }
        if (failure instanceof InterruptedException) {
            return INTERRUPTED;
        }
        if (failure instanceof SettingException) {
            command.getErr().println("jompe: " + failure.getMessage());
        } else if (failure instanceof InputException) {
            command.getErr().println(failure.getMessage());
        } else {
            throw failure;
        }
        return BAD_INPUT;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Jompe.class.getPackage().getImplementationVersion();
            return new String[] {"jompe " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
