package org.jompe.analysis.replay;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.jompe.analysis.table.Column;
import org.jompe.analysis.table.Table.Row;
import org.jompe.document.Units;
import org.jompe.optimizer.SearchKind;

/** Writes a replay for people, or for programs. */
public final class Printout {
    private static final CSVFormat CSV =
            CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();

    /** What a spreadsheet would take for a formula. */
    private static final Pattern FORMULA = Pattern.compile("[=+@].*|-(?![\\d.]+$).*", Pattern.DOTALL);

    private static final String SCORE_LINE = "%-8s %12s %13s %19s %18s%n";

    /** Asking whether the reader has left flushes, so it is not done for each record. */
    private static final int RECORDS_PER_CHECK = 1024;

    private final Replay replay;
    private final List<Column> columns;
    private final List<Integer> knobsInFileOrder;
    private final PrintWriter out;

    /** Prepares to print to a writer. */
    public Printout(Replay replay, PrintWriter out) {
        List<Column> knobs = replay.table().columns();
        this.replay = replay;
        this.columns = knobs;
        this.knobsInFileOrder = IntStream.range(0, knobs.size())
                .boxed()
                .sorted(Comparator.comparingInt(knob -> knobs.get(knob).index()))
                .toList();
        this.out = out;
    }

    /** Writes the search's score beside those of the paper's search and of the default. */
    public void summary(SearchKind search) {
        Replay.Plan plan = replay.plan();
        out.printf(
                Locale.ROOT,
                "rows %d, runs %d, executions %d, noise %s, seed %d%n",
                replay.table().rows().size(),
                plan.runs(),
                plan.executions(),
                percent(plan.noise()),
                plan.seed());
        describe(replay.isFeasible() ? "optimum" : "closest", replay.landscape().optimum());
        describe("default", replay.landscape().defaultRow());
        out.println();
        out.printf(SCORE_LINE, "search", "excess cost", "final regret", "final bound broken", "executions broken");
        print(search.name().toLowerCase(Locale.ROOT), replay.score(search));
        if (search != SearchKind.PAPER) {
            print("paper", replay.score(SearchKind.PAPER));
        }
        print("default", replay.scoreOfDefault());
        out.flush();
    }

    private void describe(String role, Row row) {
        out.print(role + ":");
        for (int knob : knobsInFileOrder) {
            out.print(" " + columns.get(knob).name() + "=" + label(row, knob));
        }
        out.printf(Locale.ROOT, " (%.4g s, %.4g W, %.4g J)%n", row.seconds(), row.watts(), row.joules());
    }

    private void print(String name, Score score) {
        out.printf(
                SCORE_LINE,
                name,
                percent(score.excess()),
                percent(score.regret()),
                percent(score.brokenRuns()),
                percent(score.brokenExecutions()));
    }

    private static String percent(double fraction) {
        return Units.percent(fraction, 2);
    }

    /** Writes CSV with one row per execution: the run, the execution and the knobs. */
    public void trace(SearchKind search) {
        List<Object> header = new ArrayList<>(List.of("run", "execution"));
        knobsInFileOrder.forEach(knob -> header.add(asText(columns.get(knob).name())));
        printRecord(header);
        replay.play(search, (run, execution, row) -> {
            List<Object> cells = new ArrayList<>(List.of(run, execution));
            knobsInFileOrder.forEach(knob -> cells.add(asText(label(row, knob))));
            printRecord(cells);
            if (execution % RECORDS_PER_CHECK == 1 && out.checkError()) {
                throw new UncheckedIOException(new IOException("the trace cannot be written"));
            }
        });
        out.flush();
    }

    private String label(Row row, int knob) {
        return columns.get(knob).label(row.configuration().position(knob));
    }

    private static String asText(String cell) {
        return FORMULA.matcher(cell).matches() ? "'" + cell : cell;
    }

    private void printRecord(List<Object> cells) {
        try {
            CSV.printRecord(out, cells.toArray());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
