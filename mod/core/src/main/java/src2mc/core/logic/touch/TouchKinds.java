package src2mc.core.logic.touch;

import java.util.List;
import src2mc.core.logic.Kinds;
import src2mc.core.logic.Player;

/** The classes of triggers, teleports and cameras. */
public final class TouchKinds {
    /** Their facts and cues. */
    public static final List<Class<? extends Record>> RECORDS = List.of();

    private TouchKinds() {}

    public static void register(Kinds.Registry kinds) {
        kinds.add(Player::new, "player");
    }
}
