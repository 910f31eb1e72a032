package src2mc.core.logic;

import java.util.UUID;
import src2mc.core.space.Vec3;

/** The body that a {@link Player} stands for. All of it is in Source's units, relative to the placed map. */
public interface Avatar {
    UUID id();

    /** The middle of its soles. */
    Vec3 feet();

    Vec3 eye();

    /** Its box's width, width and height. */
    Vec3 size();

    /** Pitch, yaw and roll of its view. */
    Vec3 angles();

    /** In units a second. */
    Vec3 velocity();

    boolean isOnGround();

    /** Whether it passes through everything, as a spectator does. */
    boolean isGhost();

    /** See {@link #hurt}. */
    default double health() {
        return 100;
    }

    void teleport(Vec3 feet, Vec3 angles);

    void setVelocity(Vec3 velocity);

    /** Source's points, of which a whole life has 100. Negative ones heal. */
    void hurt(double points);

    /** 1 is the world's own. */
    void setGravity(double scale);
}
