package src2mc.core.play;

import java.util.List;
import java.util.UUID;
import src2mc.core.logic.touch.Control;
import src2mc.core.net.Described;
import src2mc.core.net.Mirror;
import src2mc.core.net.Mirrors;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;
import src2mc.core.world.Scenery;

/**
 * What the maps do to a client's own player.
 *
 * @param eye where in the world a camera that they look through is, or null for their own eyes
 * @param angles that camera's pitch, yaw and roll, or null likewise
 * @param speed what their walking input is multiplied by; at 0 they are frozen, and do not jump either
 */
public record Steering(Vec3 eye, Vec3 angles, double speed) {
    public static final Steering FREE = new Steering(null, null, 1);

    /** {@code phase} runs from 0 to 1 through the tick. */
    public static Steering of(Scenery scenery, Mirrors mirrors, UUID player, double phase) {
        for (Scenery.Placed placed : scenery.placed()) {
            Mirror mirror = mirrors.of(placed);
            for (Described entity : mirror == null ? List.<Described>of() : mirror.entities()) {
                Control control = entity.source() < 0 ? entity.fact(Control.class) : null;
                if (control != null && control.who().equals(player.toString())) {
                    return of(control, MapFrame.of(placed), mirror.changed().contains(entity.id()) ? phase : 1);
                }
            }
        }
        return FREE;
    }

    private static Steering of(Control control, MapFrame frame, double phase) {
        if (control.camera().isEmpty()) {
            return new Steering(null, null, control.speed());
        }
        Pose camera = control.camera().getFirst().towards(control.camera().getLast(), phase);
        return new Steering(frame.toWorld(camera.origin()), camera.angles(), control.speed());
    }

    public boolean hasCamera() {
        return eye != null;
    }
}
