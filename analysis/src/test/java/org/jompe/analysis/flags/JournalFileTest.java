package org.jompe.analysis.flags;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JournalFileTest {
    private static final Map<String, String> SUBJECT = Map.of("command", "java Caf\u00e9");
    private static final Run GOOD = new Run(FlagSet.NONE, 0.3, new Sample(0.1 + 0.2, 1.0 / 3));
    private static final Run BAD = new Run(new FlagSet(List.of("-a", "-b")), 1, new Fault(Fault.Kind.CRASHED, "\"\n"));

    private Path file;
    private long seed;

    @BeforeEach
    void recordARun(@TempDir Path folder) throws Exception {
        file = folder.resolve("runs.jsonl");
        try (JournalFile journal = JournalFile.open(file)) {
            journal.resume(SUBJECT);
            journal.append("round", GOOD);
            seed = journal.seed();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s\n%s\n{\"round\":\"ro", "%s\n%s", "\ufeff%s\r\n\r\n%s\r\n", "%s\r%s\r"})
    void goesOnAfterALineThatWasTornAndAfterAnEditor(String saved) throws Exception {
        Files.writeString(file, saved.formatted(Files.readAllLines(file).toArray()));
        try (JournalFile journal = JournalFile.open(file)) {
            journal.resume(SUBJECT);
            journal.append("round", BAD);
        }
        try (JournalFile journal = JournalFile.open(file)) {
            assertThat(journal.resume(SUBJECT)).isEmpty();
            assertThat(journal.seed()).isEqualTo(seed);
            assertThat(journal.runsOf("round")).containsExactly(GOOD, BAD);
        }
    }

    @Test
    void saysWhatHasChanged() throws Exception {
        assertThat(resume(Map.of("command", "java Other"))).hasValue("command");
    }

    @Test
    void refusesALaterVersionADamagedLineAndAUsersFileAndLeavesThemAlone() throws Exception {
        String text = Files.readString(file);
        assertRefused(text.replace("\"version\":1", "\"version\":2"), "version 2 of jompe-flag-runs");
        assertRefused(text.replace("\"joules\":", "\"joules\":-"), "line 2 is damaged");
        assertRefused("my notes", "left alone");
    }

    private void assertRefused(String text, String message) throws Exception {
        Files.writeString(file, text);
        assertThatThrownBy(() -> resume(SUBJECT)).hasMessageContaining(message);
        assertThat(Files.readString(file)).isEqualTo(text);
    }

    private Optional<String> resume(Map<String, String> subject) throws Exception {
        try (JournalFile journal = JournalFile.open(file)) {
            return journal.resume(subject);
        }
    }
}
