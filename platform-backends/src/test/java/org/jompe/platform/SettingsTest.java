package org.jompe.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @AfterEach
    void unset() {
        List.of("jompe.example", "jompe.knobs", "jompe.sysfs", "jompe.platform").forEach(System::clearProperty);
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
    @CsvSource(delimiter = '|', textBlock = """
            jompe.knobs    | all               | one of: process, system, none
            jompe.platform | simulated:desktop | auto, the only platform in this version
            jompe.sysfs    | no/such/directory | the directory where /sys is mounted
            """)
    void aBadValueNamesTheSettingAndWhatIsAllowed(String property, String value, String allowed) {
        System.setProperty(property, value);
        assertThatExceptionOfType(SettingException.class)
                .isThrownBy(Platform::open)
                .withMessage("%s is \"%s\", but it must be %s", property, value, allowed);
    }
}
