package src2mc.core.logic.touch;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Player;
import src2mc.core.space.Vec3;

/** {@code trigger_teleport} and {@code trigger_teleport_relative}. */
final class TeleportTrigger extends Trigger {
    private static final int KEEPS_ANGLES = 32;

    private final boolean isRelative;

    TeleportTrigger(Birth birth) {
        super(birth);
        isRelative = className().endsWith("_relative");
    }

    /** The flag that means vehicles elsewhere keeps angles here. */
    @Override
    protected boolean isForVehicles() {
        return false;
    }

    @Override
    protected void touched(Entity other) {
        if (isRelative) {
            Teleporter.send(other, extent().middle().plus(keys.vector("teleportoffset")), null);
            if (other instanceof Player player) {
                player.avatar().setVelocity(Vec3.ZERO);
            }
            return;
        }
        Input given = new Input("", other, other);
        Entity target = logic.first(keys.text("target"), this, given);
        Entity landmark = logic.first(keys.text("landmark"), this, given);
        if (target != null && landmark != null) {
            Teleporter.send(other, target.origin().plus(other.origin().minus(landmark.origin())), null);
        } else if (target != null) {
            Teleporter.send(
                    other,
                    target.origin(),
                    hasFlag(KEEPS_ANGLES) ? null : target.pose().angles());
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("setremotedestination")
                ? in -> logic.deliver(this, "addoutput", new Input("target " + in.value(), null, null))
                : super.input(input);
    }
}
