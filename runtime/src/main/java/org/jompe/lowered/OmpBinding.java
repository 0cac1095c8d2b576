package org.jompe.lowered;

import org.jompe.platform.host.Binding;

/** The value of a {@code proc_bind} clause. */
public final class OmpBinding {
    final Binding policy;

    private OmpBinding(Binding policy) {
        this.policy = policy;
    }

    public static OmpBinding primary() {
        return new OmpBinding(Binding.PRIMARY);
    }

    public static OmpBinding close() {
        return new OmpBinding(Binding.CLOSE);
    }

    public static OmpBinding spread() {
        return new OmpBinding(Binding.SPREAD);
    }
}
