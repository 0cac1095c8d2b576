package org.jompe.platform.knob;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.jompe.platform.FakeMachine.write;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.jompe.platform.KnobPolicy;
import org.jompe.platform.OnFakeMachine;
import org.jompe.platform.Platform;
import org.jompe.platform.host.Host;
import org.jompe.platform.os.Sysfs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which journals are replayed. */
@EnabledOnOs(OS.LINUX)
class JournalTest extends OnFakeMachine {
    private static final String MAXIMUM = "devices/system/cpu/cpufreq/policy0/scaling_max_freq";
    private static final String START = "jompe-journal 1\nguardian 0\nturned 0----\n0 ";

    private Path journal;
    private Path maximum;

    @BeforeEach
    void leaveTheMachineSlow() throws IOException {
        machine.rangePolicy(0, "intel_pstate", 400_000, 800_000);
        maximum = machine.sysfs().resolve(MAXIMUM);
        journal = write(new Journal(machine.host()).file(), START + MAXIMUM + " 2400000");
        Files.setPosixFilePermissions(journal, PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void theNextOwnerTakesTheJournalsValuesForTheOriginals() {
        try (Platform next = machine.open(KnobPolicy.SYSTEM)) {
            Knob knob = next.knobs().get(0);
            assertThat(knob.label(knob.defaultLevel())).isEqualTo("2400 MHz");
            assertThat(journal).doesNotExist();

            knob.set(0);
            assertThat(journal)
                    .content()
                    .matches("jompe-journal 1\nguardian \\d+\nturned 0----\n0 " + MAXIMUM + " 2400000\n");
        }
        assertThat(maximum).hasContent("2400000");
    }

    @Test
    void aKnobThatWasAtRestIsNotReplayed() throws IOException {
        write(journal, START.replace("turned 0", "turned -") + MAXIMUM + " 2400000");

        assertThat(SystemKnobs.restoreLeftovers(machine.host())).isZero();

        assertThat(maximum).hasContent("800000");
        assertThat(journal).doesNotExist();
    }

    /** Nothing is opened: these are only names. */
    @Test
    void everyViewOfTheKernelsSysAgreesOnItsPlace() {
        Path elsewhere = Path.of("/sys/kernel");
        assumeTrue(Sysfs.isLive(elsewhere));

        Path usual = Ownership.file(new Host(Path.of("/sys"), System::nanoTime), "lock");

        assertThat(usual).hasParentRaw(Path.of("/dev/shm"));
        assertThat(Ownership.file(new Host(elsewhere, System::nanoTime), "lock"))
                .isEqualTo(usual);
        assertThat(Ownership.file(machine.host(), "lock").getFileName()).isNotEqualTo(usual.getFileName());
    }

    @Test
    void anotherUsersIsRefused() throws IOException {
        assumeTrue(System.getProperty("user.name").equals("root"));
        Files.setAttribute(journal, "unix:uid", 54321);

        assertRefused("belongs to 54321");
    }

    @Test
    void oneThatOthersCouldWriteIsRefused() throws IOException {
        Files.setPosixFilePermissions(journal, PosixFilePermissions.fromString("rw----rw-"));

        assertRefused("is not a file that only Jompe has written");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLinkIsRefused(boolean symbolic) throws IOException {
        Path elsewhere = Files.move(journal, machine.root().resolve("elsewhere"));
        if (symbolic) {
            Files.createSymbolicLink(journal, elsewhere);
        } else {
            Files.createLink(journal, elsewhere);
        }

        assertRefused("is not a file that only Jompe has written");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../victim",
                "ROOT/victim",
                "devices/system/cpu/online",
                "devices/system/cpu/cpufreq/policy9/scaling_governor"
            })
    void oneThatNamesAnythingButAKnobIsRefusedAsAWhole(String target) throws IOException {
        Path victim = write(machine.root().resolve("victim"), "mine");
        Path link = machine.put("devices/system/cpu/cpufreq/policy9", "affected_cpus=")
                .resolve("scaling_governor");
        Files.createSymbolicLink(link, victim);
        write(
                journal,
                START + MAXIMUM + " 2400000\n0 "
                        + target.replace("ROOT", machine.root().toString()) + " 0");

        assertRefused("names something that is not a knob");
        assertThat(victim).hasContent("mine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jompe-journal 2\nguardian 0\nturned 0----\n0 ", "jompe-journal 1\n", "\0\0\0"})
    void oneOfAnotherVersionOrDamagedIsKept(String start) throws IOException {
        write(journal, start + MAXIMUM + " 2400000");

        assertRefused(start.startsWith("jompe-journal 2") ? "which writes version 2" : "is damaged");
    }

    @Test
    void aLinkInPlaceOfTheLockIsNotFollowed() throws IOException {
        Path victim = machine.root().resolve("victim");
        Files.createSymbolicLink(Ownership.file(machine.host(), "lock"), victim);

        assertRefused("cannot lock");
        assertThat(victim).doesNotExist();
    }

    /** While a journal stands, what the files hold may not be the originals, so there are no knobs. */
    private void assertRefused(String reason) {
        assertThatThrownBy(() -> SystemKnobs.restoreLeftovers(machine.host())).hasMessageContaining(reason);
        try (Platform next = machine.open(KnobPolicy.SYSTEM)) {
            assertThat(next.knobs()).isEmpty();
            assertThat(next.notes()).singleElement().asString().contains(reason);
        }
        assertThat(maximum).hasContent("800000");
        assertThat(journal).existsNoFollowLinks();
    }
}
