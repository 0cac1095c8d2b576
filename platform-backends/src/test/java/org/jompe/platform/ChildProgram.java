package org.jompe.platform;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import org.jompe.platform.doctor.Diagnosis;
import org.jompe.platform.host.Binding;
import org.jompe.platform.host.Placement;
import org.jompe.platform.host.Placer;
import org.jompe.platform.knob.Knob;
import org.jompe.platform.os.Natives;
import org.jompe.platform.os.Oshi;
import org.jompe.platform.simulated.Workload;

/** A program that never closes its platform. It prints a line when it is ready, and goes on when its input ends. */
final class ChildProgram {
    enum Script {
        DESCRIBE,
        DIAGNOSE,
        RETURN,
        EXIT,
        THROW,
        KEEP_TURNING,
        TURN_ONLY_DURING_SHUTDOWN,
        TURN_AGAIN,
        RELEASE_THE_CAP,
        HALT,
        BIND,
        ASK_OSHI,
        WORK_AND_RETURN
    }

    private ChildProgram() {}

    public static void main(String[] args) throws Exception {
        Platform platform = Platform.open();
        switch (Script.valueOf(args[0])) {
            case DESCRIBE -> {
                System.out.println(platform.meter().source().kind() + " " + platform.knobPolicy() + " "
                        + platform.knobs().size());
                platform.notes().forEach(System.out::println);
            }
            case DIAGNOSE ->
                Diagnosis.of(PlatformOptions.fromSettings()).missing().forEach(System.out::println);
            case RETURN -> slowDownAndWait(platform);
            case EXIT -> {
                slowDownAndWait(platform);
                System.exit(3);
            }
            case HALT -> {
                slowDownAndWait(platform);
                Runtime.getRuntime().halt(4);
            }
            case BIND -> {
                Placer placer = Placer.ofCurrentThread();
                placer.apply(Placement.NONE.forMember(Binding.SPREAD, 1, 2));
                System.out.println(placer.scheduler().isAvailable());
                placer.apply(Placement.NONE);
            }
            case ASK_OSHI ->
                System.out.println(Natives.call(() -> Oshi.batteryWatts() + " " + (Oshi.busySeconds() > 0)));
            case WORK_AND_RETURN -> {
                Workload workload = Workload.ofProcess();
                while (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() < 300_000_000) {
                    Thread.onSpinWait();
                }
                workload.takeUsage();
                Runtime.getRuntime()
                        .addShutdownHook(new Thread(
                                () -> System.out.println(workload.takeUsage().seconds())));
            }
            case THROW -> {
                slowDownAndWait(platform);
                throw new IllegalStateException("the program's own failure");
            }
            case KEEP_TURNING -> keepTurning(platform.knob(Knob.Kind.FREQUENCY).orElseThrow());
            case TURN_ONLY_DURING_SHUTDOWN -> {
                Knob knob = platform.knob(Knob.Kind.FREQUENCY).orElseThrow();
                Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(knob.set(0))));
            }
            case RELEASE_THE_CAP -> {
                boolean turned = platform.knobs().stream().allMatch(each -> each.set(0));
                platform.knob(Knob.Kind.POWER_CAP).orElseThrow().restore();
                System.out.println(turned);
                System.in.readAllBytes();
            }
            case TURN_AGAIN -> {
                Knob knob = slowDownAndWait(platform);
                System.out.println(
                        knob.set(1) + " " + knob.set(2) + " " + platform.knobs().size());
            }
        }
    }

    private static Knob slowDownAndWait(Platform platform) throws IOException {
        Knob knob = platform.knob(Knob.Kind.FREQUENCY).orElseThrow();
        platform.meter().joules();
        System.out.println(platform.knobs().stream().allMatch(each -> each.set(0)));
        System.in.readAllBytes();
        return knob;
    }

    /** Turns the knob right through shutdown, which a hook of the program's own draws out until after the restore. */
    private static void keepTurning(Knob knob) {
        CountDownLatch refusals = new CountDownLatch(1000);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            while (refusals.getCount() > 0) {
                Thread.onSpinWait();
            }
        }));
        System.out.println(knob.set(0));
        for (int level = 0; refusals.getCount() > 0; level = 1 - level) {
            if (!knob.set(level)) {
                refusals.countDown();
            }
            LockSupport.parkNanos(1); // Monitors are unfair, and the restore needs its turn.
        }
    }
}
