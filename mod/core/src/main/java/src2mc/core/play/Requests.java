package src2mc.core.play;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import src2mc.core.logic.BrushVolume;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;
import src2mc.core.logic.movers.Damageable;
import src2mc.core.net.Message;
import src2mc.core.net.Protocol;
import src2mc.core.world.Refusal;

/** Checks what clients ask for. Nothing that they send is trusted. */
final class Requests {
    private static final int MOST_BYTES = 32;
    private static final int MOST_IN_A_SECOND = 40;
    private static final int TICKS_IN_A_SECOND = 20;
    /** The units by which the server may have a player or a mover elsewhere than the client had. */
    private static final double LAG = 32;

    /** A blow reaches five blocks, and is as hard as one of Source's crowbars. */
    private static final double BLOW_RANGE = 160;

    private static final double BLOW_POINTS = 25;

    private final Map<UUID, Integer> counts = new HashMap<>();
    private int ticks;

    void tick() {
        ticks = (ticks + 1) % TICKS_IN_A_SECOND;
        if (ticks == 0) {
            counts.clear();
        }
    }

    Message read(Participant sender, byte[] bytes) throws Refusal {
        if (counts.merge(sender.id(), 1, Integer::sum) > MOST_IN_A_SECOND) {
            throw new Refusal(
                    "too_many_requests",
                    "a client sent over " + MOST_IN_A_SECOND + " requests in a second; the rest are dropped");
        }
        Message message = bytes.length <= MOST_BYTES ? Protocol.decode(bytes) : null;
        if (message instanceof Message.Use || message instanceof Message.Attack) {
            return message;
        }
        throw new Refusal("bad_message", "a client sent what is no request; use one version of the mod on both sides");
    }

    /** {@code player} is null for one who is not inside. */
    static void use(Logic logic, int entity, Player player, Gaze gaze) throws Refusal {
        Entity target = logic.entity(entity);
        if (target == null || !target.isUsable()) {
            throw new Refusal(
                    "not_usable", "entity " + entity + " of " + logic.map().name() + " cannot be used now");
        }
        if (player == null || !gaze.reaches(BrushVolume.of(logic, target), target.pose(), LAG)) {
            throw new Refusal("out_of_reach", target + " is too far from the player, or behind a wall");
        }
        logic.send(target, "use", new Input("", player, player), 0);
    }

    static void attack(Player player, Gaze gaze) {
        Damageable nearest = null;
        double least = Double.POSITIVE_INFINITY;
        for (Entity entity : player.logic().entities()) {
            if (entity instanceof Damageable target) {
                double distance = gaze.strike(BrushVolume.of(player.logic(), entity), entity.pose(), BLOW_RANGE);
                nearest = distance < least ? target : nearest;
                least = Math.min(least, distance);
            }
        }
        if (nearest != null) {
            nearest.damage(BLOW_POINTS, player);
        }
    }
}
