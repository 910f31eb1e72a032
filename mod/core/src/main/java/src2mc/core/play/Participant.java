package src2mc.core.play;

import java.util.UUID;
import src2mc.core.space.Vec3;

/** A player of one world, wherever they are in it. Places are the world's, in blocks. */
public interface Participant {
    UUID id();

    /** The middle of their soles. */
    Vec3 feet();

    double width();

    double height();

    double eyeHeight();

    /** Source's pitch, yaw and roll: positive pitch looks down, and yaw turns left from +x. */
    Vec3 angles();

    /** In blocks a tick. */
    Vec3 velocity();

    boolean isOnGround();

    /** See {@link Avatar#isGhost}. */
    boolean isGhost();

    /** The share of a whole life that they have left. */
    double health();

    void teleport(Vec3 feet, Vec3 angles);

    void setVelocity(Vec3 velocity);

    /** A share of a whole life. A negative one heals. */
    void hurt(double share);

    /** 1 is the world's own. */
    void setGravity(double scale);

    /** Sends their client a message for {@link Mirrors#apply}. */
    void send(byte[] message);

    /** Shows them a line, as plain text. */
    void tell(String line);
}
