package org.jompe.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jompe.document.AtomicFile;
import org.jompe.document.Format;

/** Writes reports to files, replacing nothing but earlier reports. */
final class ReportFile {
    /** The version rises when a field changes its meaning or goes away; new fields may come without notice. */
    static final Format FORMAT = new Format("jompe-report", 1);

    private ReportFile() {}

    /** Writes a report, or says on stderr why it cannot. */
    static void write(Path file, String report) {
        try {
            createFolderOf(file);
            FORMAT.write(file, report)
                    .ifPresent(kept -> System.err.println(
                            "jompe: " + file + " was not a report, so it is kept as " + kept.getFileName()));
        } catch (IOException e) {
            System.err.println("jompe: cannot write the report to " + file + ": " + AtomicFile.causeOf(e));
        }
    }

    private static void createFolderOf(Path file) throws IOException {
        Path folder = file.getParent();
        if (folder != null && Files.notExists(folder)) {
            Files.createDirectories(folder);
        }
    }
}
