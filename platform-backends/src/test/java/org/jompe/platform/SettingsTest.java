package org.jompe.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.jompe.platform.knob.Knob;
import org.jompe.platform.meter.Source;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    @AfterEach
    void unset() {
        System.getProperties().keySet().removeIf(name -> name.toString().startsWith("jompe."));
    }

    @Test
    void anUnsetOrBlankSettingHasItsDefault() {
        assertThat(Settings.choice("example", KnobPolicy.PROCESS)).isEqualTo(KnobPolicy.PROCESS);
        System.setProperty("jompe.example", " ");
        assertThat(Settings.text("example")).isEmpty();
    }

    @Test
    void caseAndSurroundingSpaceDoNotMatter(@TempDir Path sysfs) {
        System.setProperty("jompe.knobs", " None\r");
        System.setProperty("jompe.platform", "AUTO");
        System.setProperty("jompe.sysfs", sysfs + " ");
        try (Platform platform = Platform.open()) {
            assertThat(platform.knobPolicy()).isEqualTo(KnobPolicy.NONE);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"7.5, 45", "7,5;45\r"})
    void usersGiveTheirOwnWatts(String watts) {
        System.setProperty("jompe.watts", watts);
        System.setProperty("jompe.meter", "estimate");
        System.setProperty("jompe.knobs", "none");
        try (Platform platform = Platform.open()) {
            assertThat(platform.estimate().joules(0, 2)).isEqualTo(15);
            assertThat(platform.estimate().joules(Runtime.getRuntime().availableProcessors(), 1))
                    .isCloseTo(45, within(1e-9));
            assertThat(platform.meter().source())
                    .hasToString("estimated (CPU time, given 7.5 W idle and 45.0 W loaded)");
        }
    }

    @Test
    void aSimulatedPlatformIsLabelledAndNeedsNoPrivilege() {
        System.setProperty("jompe.platform", "simulated:mobile");
        System.setProperty("jompe.simulated.governor", "ondemand");
        System.setProperty("jompe.simulated.boundness", "0.9, Blur.java:12=0.3");
        try (Platform platform = Platform.open()) {
            assertThat(platform.meter().source()).hasToString("simulated (mobile)");
            assertThat(platform.estimate().source().kind()).isEqualTo(Source.Kind.SIMULATED);
            assertThat(platform.knobs()).extracting(Knob::levels).containsExactly(17);
        }
        System.setProperty("jompe.simulated.boundness", "blur=2");
        assertThatExceptionOfType(SettingException.class)
                .isThrownBy(Platform::open)
                .withMessageContaining("from 0 to 1");
    }

    @Test
    void aTildeIsTheUsersHome() {
        System.setProperty("jompe.example", "~/a b.json\r");

        assertThat(Settings.path("example")).contains(Path.of(System.getProperty("user.home"), "a b.json"));
    }

    @Test
    void aDecimalCommaIsNeverTakenForTwoItems() {
        System.setProperty("jompe.platform", "simulated:desktop");
        System.setProperty("jompe.simulated.boundness", "0,9; blur=0,1");
        assertThat(PlatformOptions.fromSettings().simulation().cpuBoundness("blur"))
                .contains(0.1);

        System.setProperty("jompe.simulated.boundness", "blur=0,1");
        assertThatExceptionOfType(SettingException.class)
                .isThrownBy(Platform::open)
                .withMessageContaining("decimal points");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jompe.knobs    | all               | one of: process, system, none
            jompe.platform | simulated:laptop  | one of: auto, simulated:desktop, simulated:mobile
            jompe.meter    | hwmon:            | one of: auto, powercap, perf, msr, hwmon, macos, battery, estimate, hwmon:NAME,NAME...
            jompe.watts    | 45,7              | the idle watts and then the higher, loaded ones, as in 7.5,45 or 7,5;45
            jompe.watts    | 7,NaN             | the idle watts and then the higher, loaded ones, as in 7.5,45 or 7,5;45
            jompe.watts    | 7,5,45            | the idle watts and then the higher, loaded ones, as in 7.5,45 or 7,5;45
            jompe.sysfs    | no/such/directory | the directory where /sys is mounted
            """)
    void aBadValueNamesTheSettingAndWhatIsAllowed(String property, String value, String allowed) {
        System.setProperty(property, value);
        assertThatExceptionOfType(SettingException.class)
                .isThrownBy(Platform::open)
                .withMessage("%s is \"%s\", but it must be %s", property, value, allowed);
    }
}
