package org.jompe.analysis.profile.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jompe.analysis.profile.Frame;
import org.jompe.analysis.profile.Frame.Owner;

/** Turns the JVM's stacks into the call paths that the source shows. */
final class SourceNames {
    private static final Pattern LAMBDA = Pattern.compile("lambda\\$(.+?)(\\$\\p{XDigit}{6,8})?\\$\\d+");

    private SourceNames() {}

    /**
     * Leaves out the runtime's frames between the program's, and names a construct's body after the method that holds
     * it. The program's other lambdas become {@code Class.method (lambda)}.
     */
    static List<Frame> of(Stack stack) {
        List<Frame> frames = stack.frames;
        int innermost = innermostOfProgram(frames);
        List<Frame> path = new ArrayList<>();
        boolean calledByRuntime = false;
        for (int i = 0; i < frames.size(); i++) {
            Frame frame = frames.get(i);
            boolean isScaffolding = i < innermost && frame.owner() == Owner.RUNTIME;
            if (!isScaffolding) {
                Frame holder = holderOf(frame);
                boolean isLambda = !holder.equals(frame) && !calledByRuntime;
                path.add(isLambda ? new Frame(frame.type(), holder.method() + " (lambda)", frame.line()) : holder);
            }
            calledByRuntime = isScaffolding;
        }
        return List.copyOf(path);
    }

    /** Returns the same line in the method whose source holds it, which differs for a lambda. */
    static Frame holderOf(Frame frame) {
        Matcher lambda = frame.method().startsWith("lambda$") ? LAMBDA.matcher(frame.method()) : null;
        if (lambda == null || !lambda.matches()) {
            return frame;
        }
        String method = switch (lambda.group(1)) {
            case "new" -> "<init>";
            case "static" -> "<clinit>";
            default -> lambda.group(1);
        };
        return new Frame(frame.type(), method, frame.line());
    }

    /** Returns the index of the innermost frame that is the program's own, or -1. */
    static int innermostOfProgram(List<Frame> frames) {
        int index = frames.size() - 1;
        while (index >= 0 && frames.get(index).owner() != Owner.PROGRAM) {
            index--;
        }
        return index;
    }
}
