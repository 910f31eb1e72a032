package src2mc.core.logic;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import src2mc.core.space.Cuboid;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;
import src2mc.core.table.Entities;

class BrushVolumeTest {
    private static final float SLOPE = (float) Math.sqrt(0.5);
    /** 64 units each way, and cut from (64, 0) to (0, 64) in x and z. */
    private static final BrushVolume WEDGE = BrushVolume.of(List.of(new Entities.Brush(1, new float[][] {
        {-1, 0, 0, 0}, {0, -1, 0, 0}, {0, 0, 1, 0}, {0, 0, -1, 2}, {SLOPE, SLOPE, 0, 2 * SLOPE}
    })));

    private static Cuboid cube(double x, double y, double z) {
        return Cuboid.around(List.of(new Vec3(x, y, z))).grown(4);
    }

    @Test
    void aWedgeIsNeitherItsBoxNorItsPlanesPushedOut() {
        assertEquals(new Cuboid(Vec3.ZERO, new Vec3(64, 64, 64)), WEDGE.bounds());
        assertTrue(WEDGE.overlaps(Pose.IDENTITY, cube(35, 32, 35)));
        assertFalse(WEDGE.overlaps(Pose.IDENTITY, cube(37, 32, 37)));
        assertFalse(WEDGE.overlaps(Pose.IDENTITY, cube(69, 32, -3)));
    }

    @Test
    void raysAndBoxesMeetItWhereItsPoseTakesIt() {
        Pose turned = Pose.of(new Vec3(100, 0, 0), new Vec3(0, 180, 0));
        assertEquals(0.52, WEDGE.ray(turned, new Vec3(0, -8, 16), new Vec3(100, -8, 16)), 1e-3);
        assertEquals(0.44, WEDGE.sweep(turned, cube(0, -8, 16), new Vec3(100, 0, 0)), 1e-3);
        assertTrue(WEDGE.ray(turned, new Vec3(0, 8, 16), new Vec3(100, 8, 16)) > 1);
    }

    @Test
    void planesThatEncloseNothingAreEmpty() {
        assertTrue(BrushVolume.of(List.of(new Entities.Brush(
                        1, new float[][] {{1, 0, 0, -1}, {-1, 0, 0, -1}, {0, 0, 0, 0}})))
                .isEmpty());
    }
}
