package org.jompe.platform.meter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.jompe.platform.FakeMachine.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jompe.platform.OnFakeMachine;
import org.jompe.platform.Recordings;
import org.jompe.platform.host.Host;
import org.jompe.platform.os.Sysfs;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Boards and batteries, on a clock that the test moves. */
@EnabledOnOs(OS.LINUX)
class SensorsTest extends OnFakeMachine {
    private HardwareMeter meter;

    @AfterEach
    void close() {
        if (meter != null) {
            meter.close();
        }
    }

    @Test
    void graceCountsItsSocketsAndKeepsWhatOverlapsApart() throws IOException {
        List<String> rails = List.of(
                "Module Power Socket 0=400",
                "Grace Power Socket 0=100",
                "CPU Power Socket 0=70",
                "SysIO Power Socket 0=5",
                "Grace Power Socket 1=50");
        for (int i = 0; i < rails.size(); i++) {
            String[] rail = rails.get(i).split("=", -1);
            machine.put(
                    "class/hwmon/hwmon" + i + "/device",
                    "name=power_meter",
                    "power1_oem_info=" + rail[0],
                    "power1_average=" + rail[1] + "000000",
                    "power1_average_interval=1000");
        }

        assertThat(wattsOfBoard()).isEqualTo(150);
        assertThat(meter.joulesByDomain())
                .isEqualTo(
                        Map.of(Domain.PACKAGE, 150.0, Domain.CORE, 70.0, Domain.UNCORE, 5.0, Domain.PLATFORM, 400.0));
        assertThat(meter.resolutionSeconds()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"VDD_IN, VDD_CPU_GPU_CV, VDD_SOC, 5", "VDD_GPU_SOC, VDD_CPU_CV, VIN_SYS_5V0, 8"})
    void aJetsonCountsItsInputOrElseItsThreeSupplies(String first, String second, String third, double watts)
            throws IOException {
        machine.put(
                "class/hwmon/hwmon7",
                "name=ina3221",
                "in1_label=" + first,
                "in1_input=5000",
                "curr1_input=1000",
                "in2_label=" + second,
                "in2_input=5000",
                "curr2_input=400",
                "in3_label=" + third,
                "in3_input=5000",
                "curr3_input=200",
                "in4_input=9999",
                "curr4_input=1600");

        assertThat(wattsOfBoard()).isEqualTo(watts);
    }

    @Test
    void jetPack4HasMilliwatts() throws IOException {
        machine.put(
                "bus/i2c/drivers/ina3221x/6-0040/iio:device0",
                "rail_name_0=POM_5V_IN",
                "in_power0_input=2500",
                "rail_name_1=POM_5V_GPU",
                "in_power1_input=500");

        assertThat(wattsOfBoard()).isEqualTo(2.5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anOdroidHasFourSensorsUnderEitherKernel(boolean mainline) throws IOException {
        for (String address : List.of("0040", "0041", "0044", "0045")) {
            Path device = machine.put(
                    (mainline ? "devices/i2c-0/0-" : "bus/i2c/drivers/INA231/3-") + address,
                    "enable=1",
                    "sensor_W=0.500000");
            if (mainline) {
                Path hwmon = machine.put(
                        "class/hwmon/hwmon" + address,
                        "name=ina231",
                        "power1_input=500000",
                        "in1_input=1000",
                        "curr1_input=500");
                Files.createSymbolicLink(hwmon.resolve("device"), device);
            }
        }

        assertThat(wattsOfBoard()).isEqualTo(2);
        assertThat(meter.joulesByDomain()).isEqualTo(Map.of(Domain.PACKAGE, 1.5, Domain.DRAM, 0.5));
    }

    @Test
    void anOdroidsSensorsAreNotSwitchedOnByLooking() throws IOException {
        machine.put("bus/i2c/drivers/INA231/3-0040", "enable=0", "sensor_W=0.000000");

        assertThatThrownBy(this::wattsOfBoard).hasMessageEndingWith("are switched off");
    }

    @Test
    void sensorsThatAllShowZeroAreNoMeter() throws IOException {
        machine.put(
                "class/hwmon/hwmon0", "name=power_meter", "power1_oem_info=Grace Power Socket 0", "power1_average=0");

        assertThatThrownBy(this::wattsOfBoard).hasMessageStartingWith("Grace shows no power at all");
    }

    @Test
    void theRecordedSensorsAreReadRightlyAndNotAddedUp(@TempDir Path root) throws IOException {
        Path sysfs = Recordings.unpack("fixture-kepler", root);
        Map<String, List<Double>> readings = new HashMap<>();
        for (Sensor sensor : Sensors.find(sysfs)) {
            double reading = sensor.watts() != null ? sensor.watts().read() : Sysfs.readReal(sensor.file()) / 1e6;
            readings.computeIfAbsent(sensor.file().getParent().getFileName().toString(), name -> new ArrayList<>())
                    .add(reading);
        }

        assertThat(readings)
                .contains(
                        entry("hwmon_ina3221", List.of(12.0, 2.5, 0.66)),
                        entry("hwmon_ina226", List.of(60.0)),
                        entry("hwmon_energy", List.of(500.0)),
                        entry("hwmon_energy_multi", List.of(500.0, 200.0, 100.0)),
                        entry("hwmon_energy_disabled", List.of(500.0, 200.0)),
                        entry("hwmon_disabled_channel", List.of(12.0, 10.0)),
                        entry("hwmon0", List.of(45.0, 15.0)),
                        entry("hwmon1", List.of(120.0)),
                        entry("hwmon2", List.of(30.0)));
        Host host = new Host(sysfs, machine.host().nanoClock());
        assertThatThrownBy(() -> Hwmon.discover(host, List.of())).hasMessageContaining("not known which");
        assertThat(watts(Hwmon.discover(host, List.of("k10temp/Package", "amdgpu/GPU"))))
                .isEqualTo(165);
    }

    @Test
    void theRecordedBatteryIsReadRightly(@TempDir Path root) throws IOException {
        Host host = new Host(
                Recordings.unpack("fixture-procfs", root), machine.host().nanoClock());

        assertThat(watts(Battery.discover(host))).isEqualTo(4.83);
    }

    @Test
    void batteriesCountWhileTheyDischargeWhateverTheSign() throws IOException {
        machine.put(
                "class/power_supply/BAT0",
                "type=Battery",
                "status=Discharging",
                "current_now=-500000",
                "voltage_now=12000000");
        machine.put("class/power_supply/BAT1", "type=Battery", "status=Not charging", "power_now=9000000");
        machine.put(
                "class/power_supply/mouse", "type=Battery", "scope=Device", "status=Discharging", "power_now=9000000");
        machine.put("class/power_supply/AC", "type=Mains", "status=Discharging", "power_now=9000000");

        assertThat(watts(Battery.discover(machine.host()))).isEqualTo(6);
    }

    @Test
    void aBatteryIsIntegratedLearnsItsFirmwaresPaceAndIsLostToTheCharger() throws IOException {
        Path battery =
                machine.put("class/power_supply/BAT0", "type=Battery", "status=Discharging", "power_now=5000000");
        meter = Battery.discover(machine.host());
        double start = meter.joules();
        machine.pass(8);
        write(battery.resolve("power_now"), 20_000_000);
        meter.poll();
        machine.pass(1);

        assertThat(meter.joulesSince(start)).isEqualTo(8 * 5 + 20);
        assertThat(meter.resolutionSeconds()).isEqualTo(8);

        write(battery.resolve("status"), "Charging");
        meter.poll();
        assertThat(meter.joules()).isNaN();
    }

    private double wattsOfBoard() throws IOException {
        return watts(Hwmon.discover(machine.host(), List.of()));
    }

    private double watts(HardwareMeter found) {
        meter = found;
        double start = meter.joules();
        machine.pass(1);
        return meter.joulesSince(start);
    }
}
