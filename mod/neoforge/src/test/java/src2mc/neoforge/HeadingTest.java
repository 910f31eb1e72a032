package src2mc.neoforge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

class HeadingTest {
    /** The game's yaw is 0 towards +z, and 90 towards -x. */
    @Test
    void aHeadingLooksWhereSourcesAnglesDo() {
        for (int yaw = -360; yaw <= 360; yaw += 45) {
            Vec3 angles = new Vec3(330, yaw, 0);
            Heading heading = Heading.of(angles);
            double turn = Math.toRadians(heading.yaw());
            double dip = Math.toRadians(heading.pitch());
            Vec3 look = new Vec3(-Math.sin(turn) * Math.cos(dip), -Math.sin(dip), Math.cos(turn) * Math.cos(dip));
            assertEquals(-30, heading.pitch());
            assertEquals(1, forward(angles).dot(look), 1e-9);
            assertEquals(1, forward(heading.angles()).dot(look), 1e-9);
        }
    }

    private static Vec3 forward(Vec3 angles) {
        return Pose.of(Vec3.ZERO, angles).forward().toBlocks().unit();
    }
}
