package src2mc.core.logic.touch;

import src2mc.core.logic.Entity;
import src2mc.core.logic.Logic;
import src2mc.core.space.Vec3;

/**
 * A camera's way along {@code path_corner}s. It heads for each from where it is and eases into the turn, so it cuts
 * corners. As in Source, the first corner gives only its speed.
 *
 * @param corner what it heads for, or null at the end
 * @param left the units until it counts as there
 * @param cruise the speed that it works up to
 * @param brakesUntil the map's time until which it slows down instead
 */
record CameraFlight(
        Entity corner, Vec3 heading, double left, double speed, double cruise, double brakesUntil, Vec3 velocity) {
    private static final float USUAL_ACCELERATION = 500;
    private static final double EASE = 2 * Logic.TICK;

    static CameraFlight begin(Entity camera) {
        Entity first = camera.logic().first(camera.keys().text("moveto"));
        double speed = camera.keys().number("speed");
        return new CameraFlight(
                first, Vec3.ZERO, 0, speed, first == null ? speed : cruiseAt(first, speed), 0, Vec3.ZERO);
    }

    /** One tick later. */
    CameraFlight next(Entity camera) {
        if (corner == null) {
            return this;
        }
        if (left <= 0) {
            return pass(camera);
        }
        boolean isBraking = camera.logic().time() < brakesUntil;
        double rate = Math.abs(camera.keys().number(isBraking ? "deceleration" : "acceleration"));
        double most = (rate == 0 ? USUAL_ACCELERATION : rate) * Logic.TICK;
        double faster = speed + Math.clamp((isBraking ? 0 : cruise) - speed, -most, most);
        return new CameraFlight(
                corner,
                heading,
                left - faster * Logic.TICK,
                faster,
                cruise,
                brakesUntil,
                velocity.towards(heading.times(faster), EASE));
    }

    private CameraFlight pass(Entity camera) {
        corner.fire("onpass", camera);
        Entity next = camera.logic().first(corner.keys().text("target"));
        if (next == null) {
            return new CameraFlight(null, Vec3.ZERO, 0, 0, 0, 0, Vec3.ZERO);
        }
        Vec3 way = next.origin().minus(camera.origin());
        double brakes = camera.logic().time() + next.keys().number("wait");
        return new CameraFlight(next, way.unit(), way.length(), speed, cruiseAt(next, cruise), brakes, velocity);
    }

    private static double cruiseAt(Entity corner, double otherwise) {
        float own = corner.keys().number("speed");
        return own == 0 ? otherwise : own;
    }
}
