package org.jompe.share;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.jompe.lowered.OmpTask;
import org.jompe.stress.Rendezvous;
import org.jompe.team.Cancellation;
import org.jompe.team.ThreadContext;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Mode;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.Signal;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.ZZ_Result;

/** A {@link Waiter} passes a barrier only with its whole team, and never sleeps through the end of its wait. */
public final class WaiterStress {
    private WaiterStress() {}

    private static Member seat(Crew crew, int number) {
        Member member = crew.member(number);
        member.enter(OmpTask.stack());
        return member;
    }

    /** Returns false if the thread has to unwind instead. */
    private static boolean pass(Member member) {
        try {
            Member.barrier(member, ThreadContext.current(), null);
            return true;
        } catch (Cancellation cancelled) {
            return false;
        }
    }

    /** Ends a thread's part without a last barrier, and returns whether all has gone well. */
    private static boolean leave(Member member) {
        return member.finish(ThreadContext.current(), null, false) == null;
    }

    /** The first to pass the last barrier leaves, which the other must not take for being out of step. */
    @JCStressTest
    @Outcome(id = "true, true", expect = ACCEPTABLE, desc = "Each has seen the other's plain write in every round.")
    @State
    public static class Rounds {
        private static final int ROUNDS = 3;

        private final Crew crew = new Crew(2);
        private final Rendezvous start = new Rendezvous();
        private final boolean[][] written = new boolean[ROUNDS][2];

        @Actor
        public void first(ZZ_Result result) {
            result.r1 = exchange(0);
        }

        @Actor
        public void second(ZZ_Result result) {
            result.r2 = exchange(1);
        }

        private boolean exchange(int number) {
            Member member = seat(crew, number);
            boolean seen = true;
            for (boolean[] round : written) {
                start.meet();
                round[number] = true;
                seen &= pass(member) && round[1 - number];
            }
            return leave(member) && seen;
        }
    }

    @JCStressTest
    @Outcome(id = "false, false", expect = ACCEPTABLE, desc = "The waiter unwinds, and reports the team out of step.")
    @State
    public static class WaitAgainstLeave {
        private final Crew crew = new Crew(2);
        private final Rendezvous start = new Rendezvous();

        @Actor
        public void waiter(ZZ_Result result) {
            Member member = seat(crew, 0);
            start.meet();
            result.r1 = pass(member);
            result.r2 = leave(member);
        }

        @Actor
        public void leaver() {
            Member member = seat(crew, 1);
            start.meet();
            leave(member);
        }
    }

    @JCStressTest(Mode.Termination)
    @Outcome(id = "TERMINATED", expect = ACCEPTABLE, desc = "A waiter that is long asleep unwinds.")
    @Outcome(id = "STALE", expect = FORBIDDEN, desc = "It sleeps on.")
    @State
    public static class CancelEndsSleep {
        private final Crew crew = new Crew(2);

        @Actor
        public void waiter() {
            pass(seat(crew, 0));
        }

        @Signal
        public void canceller() {
            crew.cancel();
        }
    }
}
