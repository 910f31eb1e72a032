package src2mc.neoforge;

import src2mc.core.space.Vec3;

/** Where an entity or the camera looks, in the game's degrees: yaw turns right from +z, and pitch looks down. */
public record Heading(float yaw, float pitch) {
    /** From Source's pitch, yaw and roll. */
    public static Heading of(Vec3 angles) {
        return new Heading((float) otherYaw(angles.y()), (float) Math.IEEEremainder(angles.x(), 360));
    }

    public Vec3 angles() {
        return new Vec3(pitch, otherYaw(yaw), 0);
    }

    /** It is its own inverse. */
    private static double otherYaw(double yaw) {
        return Math.IEEEremainder(-90 - yaw, 360);
    }
}
