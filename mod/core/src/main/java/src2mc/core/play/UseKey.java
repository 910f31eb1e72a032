package src2mc.core.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import src2mc.core.logic.BrushVolume;
import src2mc.core.net.Appearance;
import src2mc.core.net.Described;
import src2mc.core.net.Message;
import src2mc.core.net.Mirror;
import src2mc.core.net.Mirrors;
import src2mc.core.net.Protocol;
import src2mc.core.net.Usable;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;
import src2mc.core.table.Entities;
import src2mc.core.world.Scenery;

/** A client's side of the use key. */
public final class UseKey {
    private UseKey() {}

    /** The request to use what a player aims at, if there is anything. {@code eye} is in the world's blocks. */
    public static Optional<byte[]> aim(Scenery scenery, Mirrors mirrors, Vec3 eye, Vec3 angles) {
        return aim(scenery, mirrors, eye, angles, className -> true);
    }

    /** The same for a key that is held down, which goes on turning a wheel but presses nothing again. */
    public static Optional<byte[]> hold(Scenery scenery, Mirrors mirrors, Vec3 eye, Vec3 angles) {
        return aim(scenery, mirrors, eye, angles, "momentary_rot_button"::equalsIgnoreCase);
    }

    private static Optional<byte[]> aim(
            Scenery scenery, Mirrors mirrors, Vec3 eye, Vec3 angles, Predicate<String> admitsClass) {
        Message.Use best = null;
        double least = Double.POSITIVE_INFINITY;
        for (Scenery.Placed placed : scenery.placed()) {
            Mirror mirror = mirrors.of(placed);
            MapFrame frame = MapFrame.of(placed);
            Gaze gaze = new Gaze(scenery, mirrors, frame, Pose.of(frame.toMap(eye), angles));
            for (Described entity : mirror == null ? List.<Described>of() : mirror.entities()) {
                double aim = aim(gaze, entity);
                if (aim < least && admitsClass.test(className(placed, entity))) {
                    least = aim;
                    best = new Message.Use(placed.placement().id(), entity.id());
                }
            }
        }
        return Optional.ofNullable(best).map(Protocol::encode);
    }

    /** The request to strike what a player looks at. The server finds out what that is. */
    public static byte[] attack() {
        return Protocol.encode(new Message.Attack());
    }

    private static String className(Scenery.Placed placed, Described entity) {
        List<Entities.Entity> records = placed.map().entities().entities();
        return entity.source() >= 0 && entity.source() < records.size()
                ? records.get(entity.source()).get("classname")
                : "";
    }

    private static double aim(Gaze gaze, Described entity) {
        Usable usable = entity.fact(Usable.class);
        Appearance shown = usable == null ? null : entity.fact(Appearance.class);
        if (shown == null || !gaze.isNear(usable.bounds(), shown.pose())) {
            return Double.POSITIVE_INFINITY;
        }
        return gaze.aim(BrushVolume.of(usable.bounds()), shown.pose());
    }
}
