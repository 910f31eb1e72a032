package src2mc.core.logic.movers;

import src2mc.core.logic.Entity;
import src2mc.core.logic.Keys;
import src2mc.core.logic.Logic;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

/** How a train turns on its path, as its keys say. Angles are pitch, yaw and roll. */
record Bearing(int type, boolean isFixed, boolean pitches, double wheels, double bank) {
    private static final int NO_PITCH = 1;
    private static final int FIXED = 16;
    private static final int NEVER = 0;
    private static final int AT_NODES = 1;
    private static final int EASED = 3;
    private static final double USUAL_WHEELS = 100;
    /** In degrees a second: a slower turn does not lean it. */
    private static final double BANKING_TURN = 5;

    static Bearing of(Entity train) {
        Keys keys = train.keys();
        return new Bearing(
                (int) keys.number("orientationtype", AT_NODES),
                train.hasFlag(FIXED),
                !train.hasFlag(NO_PITCH),
                keys.number("wheels"),
                Math.abs(keys.number("bank")));
    }

    /** The angles of a train that is put on a node. */
    Vec3 placed(Track node, Vec3 before) {
        Vec3 way = node.sight(node.place(), wheels);
        if (isFixed || way.length() == 0) {
            return before;
        }
        Vec3 angles = Track.anglesOf(way);
        return new Vec3(pitches ? angles.x() : 0, angles.y(), 0);
    }

    /** The degrees a second by which it turns in the next tick, at a place just past a node. */
    Vec3 spin(Track node, Vec3 place, boolean isForward, Vec3 angles) {
        if (isFixed || type == NEVER) {
            return Vec3.ZERO;
        }
        Vec3 wanted = type == AT_NODES ? sighted(node, place, isForward, angles) : blended(node, place, isForward);
        double pitch = pitches ? Math.IEEEremainder(wanted.x() - angles.x(), 360) / Logic.TICK : 0;
        double yaw = Math.IEEEremainder(wanted.y() - angles.y(), 360) / Logic.TICK;
        return new Vec3(pitch, yaw, lean(yaw, angles.z()));
    }

    private Vec3 sighted(Track node, Vec3 place, boolean isForward, Vec3 angles) {
        int sign = isForward ? 1 : -1;
        Vec3 way =
                node.sight(place, sign * (wheels > 0 ? wheels : USUAL_WHEELS)).times(sign);
        return Math.abs(way.x()) + Math.abs(way.y()) < 1e-6 ? angles : Track.anglesOf(way);
    }

    private Vec3 blended(Track node, Vec3 place, boolean isForward) {
        Track ahead = node.beyond(isForward);
        if (ahead == null) {
            return node.facing(isForward);
        }
        return Pose.of(Vec3.ZERO, node.facing(isForward))
                .towards(Pose.of(Vec3.ZERO, ahead.facing(isForward)), node.progress(place, ahead, type == EASED))
                .angles();
    }

    private double lean(double yawRate, double roll) {
        if (Math.abs(yawRate) > BANKING_TURN) {
            return Math.clamp(Math.signum(yawRate) * bank - roll, -2 * bank, 2 * bank);
        }
        return 4 * Math.clamp(-roll, -4 * bank, 4 * bank);
    }
}
