package src2mc.core.logic.touch;

import java.util.List;
import src2mc.core.logic.Kinds;
import src2mc.core.logic.Player;
import src2mc.core.net.Usable;

/** The classes of triggers, teleports and cameras. */
public final class TouchKinds {
    /** Their facts and cues. */
    public static final List<Class<? extends Record>> RECORDS = List.of(Usable.class, Control.class);

    private TouchKinds() {}

    public static void register(Kinds.Registry kinds) {
        kinds.add(Player::new, "player");
    }
}
