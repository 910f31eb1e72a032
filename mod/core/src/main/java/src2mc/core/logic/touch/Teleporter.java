package src2mc.core.logic.touch;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Player;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

/** {@code point_teleport}: brings its target to where it spawned, or sends the target back to where that did. */
final class Teleporter extends Entity {
    private static final int HOME = 1;

    private Pose destination;

    Teleporter(Birth birth) {
        super(birth);
        destination = local();
    }

    /** Null {@code angles} leave it turned as it is. */
    static void send(Entity traveller, Vec3 place, Vec3 angles) {
        if (traveller instanceof Player player) {
            player.teleport(place, angles == null ? player.avatar().angles() : angles);
        } else {
            traveller.setPose(angles == null ? traveller.pose().at(place) : Pose.of(place, angles));
        }
    }

    @Override
    protected void activate() {
        Entity target = hasFlag(HOME) ? logic.first(keys.text("target")) : this;
        if (target == null) {
            remove();
        } else if (target.parent() == null) {
            destination = target.pose();
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "teleport" -> in -> bring(keys.text("target"), in, destination);
            case "teleporttocurrentpos" -> in -> bring(keys.text("target"), in, pose());
            case "teleportentity" -> in -> bring(in.value(), in, destination);
            default -> super.input(input);
        };
    }

    private void bring(String name, Input given, Pose to) {
        Entity target = logic.first(name, this, given);
        if (target != null && target.parent() == null) {
            send(target, to.origin(), to.angles());
        }
    }
}
