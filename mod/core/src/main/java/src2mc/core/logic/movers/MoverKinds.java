package src2mc.core.logic.movers;

import java.util.List;
import src2mc.core.logic.Kinds;
import src2mc.core.world.Stance;

/** The classes of doors, buttons, trains and other brushes. */
public final class MoverKinds {
    /** Their facts and cues. */
    public static final List<Class<? extends Record>> RECORDS = List.of(Stance.class);

    private MoverKinds() {}

    public static void register(Kinds.Registry kinds) {}
}
