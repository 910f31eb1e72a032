package src2mc.core.sound;

import java.util.UUID;
import src2mc.core.space.Vec3;

/**
 * The local player, in the world's blocks.
 *
 * @param ear where the view is, which a camera may have taken away from the body
 */
public record Hearer(UUID id, Vec3 ear, Vec3 feet, Gait gait) {
    /** How the body moves. */
    public enum Gait {
        /** On the ground and not trying to move, though it may be carried. */
        STANDING,
        SNEAKING,
        WALKING,
        RUNNING,
        CLIMBING,
        /** Jumping or falling. */
        AIRBORNE,
        /** Flying, swimming or a spectator, which all make no steps. */
        FLOATING;

        boolean isGrounded() {
            return this != CLIMBING && this != AIRBORNE && this != FLOATING;
        }
    }
}
