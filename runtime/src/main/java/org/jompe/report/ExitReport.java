package org.jompe.report;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jompe.platform.SettingException;
import org.jompe.platform.Settings;
import org.jompe.tuning.SharedMachine;

/** Writes the report that {@code JOMPE_REPORT} asks for when the JVM exits. */
public final class ExitReport {
    private static final String SETTING = "report";

    private static boolean installed;

    private ExitReport() {}

    /** Arranges for the report, if one is asked for. Only the first call does anything. */
    public static synchronized void install() {
        if (installed) {
            return;
        }
        installed = true;
        Optional<String> target = Settings.text(SETTING);
        try {
            if (target.isPresent()) {
                install(target.get().toLowerCase(Locale.ROOT));
            }
        } catch (SettingException e) {
            System.err.println("jompe: " + e.getMessage() + "; no report will be written");
        }
    }

    /** A bad name is refused now, so that nobody waits for a long run to find out. */
    private static void install(String target) {
        if (target.equals("-")) {
            atExit(() -> System.err.print(Snapshot.ofProcess().toText()));
        } else if (target.endsWith(".json")) {
            writeAtExit(Snapshot::toJson);
        } else if (target.endsWith(".html")) {
            writeAtExit(Snapshot::toHtml);
        } else {
            throw Settings.invalid(SETTING, "a .json or .html file, or - for text on stderr");
        }
    }

    private static void writeAtExit(Function<Snapshot, String> format) {
        Path file = Settings.path(SETTING).orElseThrow();
        atExit(() -> ReportFile.write(file, format.apply(Snapshot.ofProcess())));
    }

    private static void atExit(Runnable write) {
        SharedMachine.forGood().prepareForReport();
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(null, write, "jompe-report", 0, false));
        } catch (IllegalStateException e) {
            System.err.println("jompe: no report will be written, because the JVM was already exiting at first use");
        }
    }
}
