package src2mc.core.play;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import src2mc.core.logic.BrushVolume;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;
import src2mc.core.net.Message;
import src2mc.core.net.Mirrors;
import src2mc.core.net.Protocol;
import src2mc.core.space.Pose;
import src2mc.core.world.Refusal;
import src2mc.core.world.Scenery;

/** Checks what clients ask for. Nothing that they send is trusted. */
final class Requests {
    private static final int MOST_BYTES = 32;
    private static final int MOST_IN_A_SECOND = 40;
    private static final int TICKS_IN_A_SECOND = 20;
    /** The units by which the server may have a player or a mover elsewhere than the client had. */
    private static final double LAG = 32;

    private final Map<UUID, Integer> counts = new HashMap<>();
    private int ticks;

    void tick() {
        ticks = (ticks + 1) % TICKS_IN_A_SECOND;
        if (ticks == 0) {
            counts.clear();
        }
    }

    Message.Use read(Participant sender, byte[] bytes) throws Refusal {
        if (counts.merge(sender.id(), 1, Integer::sum) > MOST_IN_A_SECOND) {
            throw new Refusal(
                    "too_many_requests",
                    "a client sent over " + MOST_IN_A_SECOND + " requests in a second; the rest are dropped");
        }
        if (bytes.length <= MOST_BYTES && Protocol.decode(bytes) instanceof Message.Use use) {
            return use;
        }
        throw new Refusal("bad_message", "a client sent what is no request; use one version of the mod on both sides");
    }

    static void grant(Message.Use use, Participant sender, Showing showing, Scenery scenery, Mirrors mirrors)
            throws Refusal {
        Logic logic = showing.logic();
        Entity target = logic.entity(use.entity());
        if (target == null || !target.isUsable()) {
            throw new Refusal("not_usable", "entity " + use.entity() + " of #" + showing.id() + " cannot be used now");
        }
        Player player = showing.player(sender.id());
        MapFrame frame = MapFrame.of(showing.placed());
        Gaze gaze = new Gaze(scenery, mirrors, frame, Pose.of(new Embodiment(sender, frame).eye(), sender.angles()));
        if (player == null || !gaze.reaches(BrushVolume.of(logic, target), target.pose(), LAG)) {
            throw new Refusal("out_of_reach", target + " is too far from the player, or behind a wall");
        }
        logic.send(target, "use", new Input("", player, player), 0);
    }
}
