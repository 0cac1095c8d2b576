package org.jompe.analysis.flags;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jompe.analysis.launch.JavaCommand;
import org.jompe.analysis.launch.StandardInput;
import org.jompe.document.Units;
import org.jompe.platform.Platform;
import org.jompe.translator.files.InputException;

/**
 * A study of JVM flags on one program.
 *
 * @param budget the most time to take, over all resumptions
 * @param input the program's standard input, where {@code -} is ours
 * @param written files that the program writes, and that flags must not change
 * @param state where to keep the runs for good; otherwise they are kept in the working folder until the study ends
 */
public record FlagStudy(
        JavaCommand command,
        FlagList list,
        Goal goal,
        Duration budget,
        Optional<Path> input,
        List<Path> written,
        Optional<Path> state) {
    /** What is kept of the budget for writing reports. */
    private static final double OVERHEAD_SECONDS = 1;

    /** Returns the flags that a study would try, and says on {@code err} why it would leave out others. */
    public FlagList preview(PrintWriter err) throws InputException, InterruptedException {
        Selection selection = select(Jvm.of(command));
        selection.leftOut().forEach((flags, reason) -> err.println("Left out " + flags + ": " + reason));
        return selection.list();
    }

    /**
     * Runs the study, or what is left of it.
     *
     * @param err where progress and warnings go
     * @param terminal whether a line there can be drawn over
     * @param startNanos the {@link System#nanoTime()} from which the budget counts
     */
    public Findings run(Platform platform, PrintWriter err, boolean terminal, long startNanos)
            throws InputException, InterruptedException {

        Jvm jvm = Jvm.of(command);
        Selection selection = select(jvm);
        var program = new Program(command, StandardInput.of(input, err::println), written, ChildMeter.on(platform));
        Path file = state.orElse(
                Path.of("jompe-flags-%08x.jsonl".formatted(command.toString().hashCode())));
        if (!list.builtIn) {
            selection.leftOut().forEach((flags, reason) -> err.println("warning: left out " + flags + ": " + reason));
        }
        boolean over = false;
        try (JournalFile journal = JournalFile.open(file);
                Progress progress = new Progress(err, terminal, budget)) {
            resume(journal, file, Subject.of(program, jvm), progress);
            var bench = new ProgramBench(program, startNanos, warning -> progress.note("warning: " + warning));
            var lab = new Lab(bench, journal, progress::show);
            try {
                Study.Result result = new Study(
                                lab, selection.list().factors, goal, budget.toMillis() / 1e3 - OVERHEAD_SECONDS)
                        .run();
                over = true;
                return new Findings(this, jvm.version(), program.meter().source(), selection.leftOut(), result);
            } catch (Study.BudgetTooShort tooShort) {
                over = true;
                throw refusal(tooShort.seconds);
            } finally {
                over |= journal.runCount() == 0;
            }
        } finally {
            if (over && state.isEmpty()) {
                delete(file);
            }
        }
    }

    private Selection select(Jvm jvm) throws InputException {
        Selection selection = Selection.of(list, command, jvm);
        if (selection.list().factors.isEmpty()) {
            throw InputException.at(
                    command.launcher(),
                    selection.leftOut().entrySet().stream()
                            .map(left -> "\n  " + left.getKey() + ": " + left.getValue())
                            .collect(joining("", "none of the flags can be studied", "")));
        }
        return selection;
    }

    private void resume(JournalFile journal, Path file, Map<String, String> subject, Progress progress)
            throws InputException {
        Optional<String> changed = journal.resume(subject);
        if (changed.isPresent()) {
            String cause = "the " + changed.get() + " has changed since these runs were made";
            if (state.isPresent()) {
                throw InputException.at(file, cause + "; name another file, or delete this one");
            }
            progress.note(file + ": " + cause + ", so the study starts anew.");
            journal.begin(subject);
        }
        progress.note(
                journal.runCount() > 0
                        ? "Resuming from the " + Units.count(journal.runCount()) + " runs in " + file + "."
                        : "Studying for up to " + Phrases.duration((double) budget.toSeconds())
                                + "; keep the machine otherwise idle. If interrupted, the same command resumes.");
    }

    private InputException refusal(double seconds) {
        long minutes = (long) Math.ceil((1.2 * Study.FEWEST_RUNS * seconds + OVERHEAD_SECONDS) / 60);
        return InputException.at(
                command.launcher(),
                "a run takes %s, and a study needs at least %s; give --budget %sm or more, or the program less to do"
                        .formatted(
                                Units.amount(seconds, "s"),
                                Study.FEWEST_RUNS,
                                Math.max(minutes, budget.toMinutes() + 1)));
    }

    private static void delete(Path file) throws InputException {
        try {
            Files.deleteIfExists(file);
        } catch (IOException failure) {
            throw InputException.at(file, failure);
        }
    }
}
