package org.jompe.team;

import org.jspecify.annotations.Nullable;

/** The teams that a thread keeps for reuse at one depth of nesting. Only that thread calls its methods. */
@SuppressWarnings("EnumOrdinal")
public abstract class IdleTeams extends Padded {
    /** The kinds of team. */
    public enum Use {
        LOOP,
        PARALLEL,
        TASKS
    }

    private static final int USES = Use.values().length;

    private final @Nullable Team[] teams = new Team[USES];

    /** A bit for each that is in use, or was torn out of its join. */
    private int lent;

    IdleTeams() {}

    /** Returns the team that has been kept, if it is idle. */
    public final @Nullable Team peek(Use use) {
        return (lent & 1 << use.ordinal()) == 0 ? teams[use.ordinal()] : null;
    }

    /** Hands that team out, and no longer counts it as idle. */
    public final @Nullable Team take(Use use) {
        Team team = peek(use);
        lent |= 1 << use.ordinal();
        return team;
    }

    /** Keeps a team for the next construct. One that an error tore out of its join never comes back here. */
    public final void keep(Use use, Team team) {
        if (teams[use.ordinal()] != team) {
            teams[use.ordinal()] = team;
        }
        lent &= ~(1 << use.ordinal());
    }
}
