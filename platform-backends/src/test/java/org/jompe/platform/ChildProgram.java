package org.jompe.platform;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;

/** A program that never closes its platform. It prints a line when it is ready, and goes on when its input ends. */
final class ChildProgram {
    enum Script {
        DESCRIBE,
        RETURN,
        EXIT,
        THROW,
        KEEP_TURNING,
        TURN_ONLY_DURING_SHUTDOWN,
        TURN_AGAIN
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
            case RETURN -> slowDownAndWait(platform);
            case EXIT -> {
                slowDownAndWait(platform);
                System.exit(3);
            }
            case THROW -> {
                slowDownAndWait(platform);
                throw new IllegalStateException("the program's own failure");
            }
            case KEEP_TURNING -> keepTurning(platform.frequency().orElseThrow());
            case TURN_ONLY_DURING_SHUTDOWN -> {
                Knob knob = platform.frequency().orElseThrow();
                Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(knob.set(0))));
            }
            case TURN_AGAIN -> {
                Knob knob = slowDownAndWait(platform);
                System.out.println(knob.set(1) + " " + knob.set(2) + " " + platform.knobs());
            }
        }
    }

    private static Knob slowDownAndWait(Platform platform) throws IOException {
        Knob knob = platform.frequency().orElseThrow();
        platform.meter().joules();
        System.out.println(knob.set(0));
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
