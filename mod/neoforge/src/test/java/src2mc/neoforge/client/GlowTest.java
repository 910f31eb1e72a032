package src2mc.neoforge.client;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import src2mc.core.table.Ambient;

class GlowTest {
    @Test
    void eachLevelComesBackFromTheLightThatTheGameShowsForIt() {
        for (int level = 0; level <= 15; level++) {
            double share = level / 15.0;
            float linear = (float) Math.pow(share / (4 - 3 * share), 2.2);
            assertEquals(level, Glow.level(cube(linear, linear, linear), 1));
            assertEquals(level, Glow.level(cube(0, linear / 4, 0), 4));
        }
    }

    @Test
    void sunlightIsNoBrighterThanTheBrightestLevel() {
        assertEquals(15, Glow.level(cube(40, 40, 40), 1));
    }

    @Test
    void theTintHasTheLightsColourButNotItsBrightness() {
        assertEquals(0x26ffba00, Glow.tint(cube(0.02f, 0.01f, 0), 0x26ffffff));
        assertEquals(0xff102030, Glow.tint(cube(0.3f, 0.3f, 0.3f), 0xff102030));
    }

    @Test
    void darknessHasNoTint() {
        assertEquals(0xffffffff, Glow.tint(cube(0, 0, 0), 0xffffffff));
    }

    private static float[] cube(float... color) {
        float[] cube = new float[Ambient.CUBE_FLOATS];
        for (int at = 0; at < cube.length; at++) {
            cube[at] = color[at % 3];
        }
        return cube;
    }
}
