package src2mc.core.logic.props;

import java.util.List;
import src2mc.core.logic.Kinds;

/** The classes of props. */
public final class PropKinds {
    /** Their facts and cues. */
    public static final List<Class<? extends Record>> RECORDS = List.of();

    private PropKinds() {}

    public static void register(Kinds.Registry kinds) {}
}
