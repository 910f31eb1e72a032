package src2mc.core.logic.movers;

import java.util.List;
import src2mc.core.logic.Kinds;

/** The classes of doors, buttons, trains and other brushes. */
public final class MoverKinds {
    /** Their facts and cues. */
    public static final List<Class<? extends Record>> RECORDS = List.of();

    private MoverKinds() {}

    public static void register(Kinds.Registry kinds) {}
}
