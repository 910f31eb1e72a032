package src2mc.core.play;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import src2mc.core.logic.BrushVolume;
import src2mc.core.net.Mirrors;
import src2mc.core.space.Cell;
import src2mc.core.space.Cuboid;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;
import src2mc.core.table.Shape;
import src2mc.core.world.Block;
import src2mc.core.world.Scenery;

/** A player's view into one placed map, and what their use key reaches. It is in Source's units. */
final class Gaze {
    /** From the eyes sideways, and from the body up or down. */
    static final double REACH = 80;

    private static final double EYE_HEIGHT = 52;
    /** The cosine of the cone in which a near miss counts. */
    private static final double CONE = 0.8;
    /** Collision is rounded out to sixteenths of a block, so this near a target it is the target's own. */
    private static final double SKIN = 3;

    private final Scenery scenery;
    private final Mirrors mirrors;
    private final MapFrame frame;
    private final Vec3 eye;
    private final Vec3 ahead;

    Gaze(Scenery scenery, Mirrors mirrors, MapFrame frame, Pose view) {
        this.scenery = scenery;
        this.mirrors = mirrors;
        this.frame = frame;
        eye = view.origin();
        ahead = view.forward();
    }

    boolean isNear(Cuboid bounds, Pose pose) {
        return isNear(nearest(bounds, pose, eye), 0);
    }

    /** How well it aims at a volume. The least wins, a hit beats every near miss, and infinity is out of reach. */
    double aim(BrushVolume volume, Pose pose) {
        Vec3 hit = hit(volume, pose);
        if (hit != null && canTouch(hit, volume, pose, 0)) {
            return hit.minus(eye).length() - 2 * (REACH + EYE_HEIGHT);
        }
        Vec3 point = nearMiss(volume.bounds(), pose);
        Vec3 way = point.minus(eye);
        return way.unit().dot(ahead) >= CONE && canTouch(point, volume, pose, 0)
                ? way.cross(ahead).length()
                : Double.POSITIVE_INFINITY;
    }

    /** Whether a volume is within reach and in the open, wherever the player has turned since they aimed. */
    boolean reaches(BrushVolume volume, Pose pose, double slack) {
        Cuboid bounds = volume.bounds();
        return Stream.of(
                        hit(volume, pose),
                        nearMiss(bounds, pose),
                        nearest(bounds, pose, eye),
                        pose.apply(bounds.middle()))
                .anyMatch(point -> point != null && canTouch(point, volume, pose, slack));
    }

    /** Where the view meets a volume, or null. */
    private Vec3 hit(BrushVolume volume, Pose pose) {
        Vec3 end = eye.plus(ahead.times(REACH + EYE_HEIGHT));
        double share = volume.ray(pose, eye, end);
        return share <= 1 ? eye.towards(end, share) : null;
    }

    private Vec3 nearMiss(Cuboid bounds, Pose pose) {
        return nearest(
                bounds,
                pose,
                eye.plus(ahead.times(nearest(bounds, pose, eye).minus(eye).length())));
    }

    private static Vec3 nearest(Cuboid bounds, Pose pose, Vec3 point) {
        return pose.apply(bounds.nearest(pose.inverse().apply(point)));
    }

    private boolean isNear(Vec3 point, double slack) {
        Cuboid body = new Cuboid(eye.minus(new Vec3(0, 0, EYE_HEIGHT)), eye);
        return body.nearest(point).minus(point).length() <= REACH + slack;
    }

    private boolean canTouch(Vec3 point, BrushVolume volume, Pose pose, double slack) {
        if (!isNear(point, slack)) {
            return false;
        }
        double share = BrushVolume.of(volume.bounds().grown(SKIN)).ray(pose, eye, point);
        return isClear(frame.toWorld(eye), frame.toWorld(eye.towards(point, Math.min(share, 1))));
    }

    /** Whether nothing of a placed map lies between two points of the world. */
    private boolean isClear(Vec3 from, Vec3 to) {
        int samples = (int) Math.ceil(to.minus(from).length() * Vec3.UNITS_PER_BLOCK);
        for (int at = 0; at < samples; at++) {
            Vec3 point = from.towards(to, (double) at / samples);
            Cell cell = Cell.at(point.x(), point.y(), point.z());
            if (holds(
                    scenery.collision(cell, Block.CARRIER),
                    point.minus(new Vec3(cell.x(), cell.y(), cell.z())).times(16))) {
                return false;
            }
        }
        return true;
    }

    private static boolean holds(Shape shape, Vec3 sixteenths) {
        return IntStream.range(0, shape.count())
                .anyMatch(box -> IntStream.range(0, 3)
                        .allMatch(axis -> shape.min(box, axis) <= sixteenths.get(axis)
                                && sixteenths.get(axis) <= shape.max(box, axis)));
    }
}
