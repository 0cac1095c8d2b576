package org.jompe.platform.knob;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jompe.platform.host.Host;
import org.jompe.platform.os.Threads;
import org.jompe.platform.os.Unavailable;

/** The time for which this process owns the system knobs, and all that stands ready meanwhile to put them back. */
final class Tenure implements SystemKnob.Safeguard {
    private final Ownership ownership;
    private final Journal journal;
    private final Guardian guardian;
    private final Thread exitHook;
    private final JournalWriter writer;

    /** The knobs that the journal has, by their numbers in it. */
    private final List<Knob.Kind> recorded = new ArrayList<>();

    private Tenure(Ownership ownership, Journal journal, Guardian guardian, Thread exitHook) {
        this.ownership = ownership;
        this.journal = journal;
        this.guardian = guardian;
        this.exitHook = exitHook;
        writer = new JournalWriter(journal, guardian.pid());
    }

    /** Becomes the owner, and puts back whatever the last one has left. */
    static Tenure begin(Host host, Runnable atExit) throws IOException {
        Ownership ownership = Ownership.claim(host);
        Journal journal = new Journal(host);
        Thread exitHook = Threads.daemon("jompe-restore", atExit);
        try {
            journal.replay();
            Runtime.getRuntime().addShutdownHook(exitHook);
        } catch (IOException | IllegalStateException e) {
            ownership.release();
            throw e instanceof IOException failure ? failure : new Unavailable("the JVM is exiting");
        }
        return new Tenure(ownership, journal, Guardian.start(host.sysfs(), journal.file()), exitHook);
    }

    @Override
    public synchronized void beforeTurning(Knob.Kind kind, List<Attribute> attributes) throws IOException {
        if (!recorded.contains(kind)) {
            List<Journal.Entry> entries = attributes.stream()
                    .map(attribute -> journal.entry(recorded.size(), attribute))
                    .toList();
            recorded.add(kind);
            guardian.watch(entries);
            writer.add(entries);
        }
        writer.mark(recorded.indexOf(kind), true);
    }

    @Override
    public synchronized void afterRestoring(Knob.Kind kind) throws IOException {
        writer.mark(recorded.indexOf(kind), false);
    }

    /** Unless everything is back, the journal stays for the guardian and the next owner. */
    synchronized void end(boolean restored) {
        writer.close();
        if (restored) {
            journal.discard();
        }
        guardian.dismiss();
        ownership.release();
        try {
            Runtime.getRuntime().removeShutdownHook(exitHook);
        } catch (IllegalStateException e) {
            // The JVM is exiting, and the hook finds nothing left to do.
        }
    }
}
