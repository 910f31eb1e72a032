package src2mc.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static src2mc.render.Colors.BLUE;
import static src2mc.render.Colors.GREEN;
import static src2mc.render.Colors.RED;
import static src2mc.render.Colors.WHITE;
import static src2mc.render.Colors.assertColor;
import static src2mc.render.Colors.fromLinear;
import static src2mc.render.Colors.grey;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;
import src2mc.core.world.Placement;

class ShadingTest extends RigTest {
    private static final int ALL = Rig.SIDE * Rig.SIDE;

    private static int everyByte(int x, int y) {
        int value = Stage.TEXELS * y + x;
        return value << 16 | (255 - value) << 8 | value * 7 & 0xff;
    }

    @Test
    void everyTexelComesOutAsItWentInAcrossRepeats() throws IOException {
        stage.wall(stage.texture((x, y) -> 0xff000000 | everyByte(x, y)), 0);
        rig.camera.z = 2;
        rig.show(stage);
        int[] expected = IntStream.range(0, ALL)
                .map(at -> everyByte(at % Stage.TEXELS, at / Rig.SIDE % Stage.TEXELS))
                .toArray();
        assertArrayEquals(expected, rig.pixels());
    }

    @Test
    void theMipLevelFollowsDistanceAndIgnoresRepeats() throws IOException {
        stage.wall(stage.texture((x, y) -> -1), -64, -64, 64, 64, 0);
        rig.install(stage.forge());

        for (int level = 1; level <= 5; level++) {
            rig.camera.z = 2 << level;
            rig.camera.x = level < 5 ? 0.3 : 0;
            rig.settle();
            assertEquals(ALL, rig.count(0x323232 * Math.min(level, 4)), "level " + level);
        }
    }

    @Test
    void aCutoutKeepsTexelsOfHalfAlphaOrMore() throws IOException {
        stage.wall(stage.texture((x, y) -> (x < 4 ? 128 : 127) << 24 | RED, "blend:cutout"), 0);
        rig.camera.z = 2;
        rig.show(stage);
        assertEquals(ALL / 4, rig.count(RED));
        assertEquals(ALL * 3 / 4, rig.count(Rig.BACKGROUND));
    }

    @Test
    void onlyTwoSidedMaterialsShowFromBehind() throws IOException {
        stage.wall(stage.paint(RED), -8, -8, 0, 8, 0);
        stage.wall(stage.paint(GREEN, "two_sided:true"), 0, -8, 8, 8, 0);
        rig.camera.z = -8;
        rig.camera.look(270, 0);
        rig.show(stage);
        assertEquals(ALL / 2, rig.count(GREEN));
        assertEquals(ALL / 2, rig.count(Rig.BACKGROUND));
    }

    @Test
    void glassBlendsFromFarToNearInLinearLight() throws IOException {
        stage.wall(stage.paint(RED, "blend:translucent, opacity:0.5, two_sided:true"), 0.75);
        stage.wall(stage.paint(GREEN, "blend:translucent, opacity:0.5, two_sided:true"), 0.25);
        stage.prop(stage.model(List.of(stage.paint(BLUE, "two_sided:true"))), 0, 0, 6, "tint:[1,1,1,0.5]");
        rig.before = () -> rig.fill(0, Rig.SIDE, 0, 100);
        rig.show(stage);
        assertColor(fromLinear(0.25, 0.125, 0.5), rig.at(0.5, 0.5));
        rig.camera.z = -8;
        rig.camera.look(270, 0);
        rig.settle();
        assertColor(fromLinear(0.25, 0.5, 0), rig.at(4, 4));
    }

    @Test
    void aSmallSheetStaysUnderALargeOneWhoseMiddleIsFurtherOff() throws IOException {
        stage.wall(stage.paint(RED, "blend:translucent, opacity:0.5"), 0, 0, 16, 16, 0.25);
        stage.mover(new Wall(stage.paint(GREEN, "blend:translucent, opacity:0.5"), -2, -2, 2, 2, 0.125));
        rig.before = () -> rig.fill(0, Rig.SIDE, 0, 100);
        rig.show(stage);
        assertColor(fromLinear(0.5, 0.25, 0), rig.at(1, 1));
    }

    @Test
    void theNearestGlassStaysInOrderWhenThereIsTooMuchToSort() throws IOException {
        int red = stage.paint(RED, "blend:translucent");
        int green = stage.paint(GREEN, "blend:translucent, two_sided:true");
        for (int sheet = 0; sheet < 400; sheet++) {
            stage.wall(sheet % 2 == 0 ? red : green, 0, 0, 2, 2, -sheet / 8.0);
        }
        rig.show(stage);
        assertColor(RED, rig.at(0.125, 0.125));
        assertTrue(rig.statistics().draws() <= 64 + 2, rig.statistics().toString());
    }

    @Test
    void additiveAndModulatingSurfacesMixWithTheHostsPicture() throws IOException {
        stage.wall(stage.paint(WHITE, "blend:additive, opacity:0.25"), -8, -8, 0, 8, 0);
        stage.wall(stage.paint(WHITE, "blend:modulate, color:[2,1,0.5]"), 0, -8, 8, 8, 0);
        rig.between = () -> rig.fill(0, Rig.SIDE, 0x808080, 100);
        rig.show(stage);
        double behind = Colors.linear(0x80);
        assertColor(grey(behind + 0.25), rig.at(-4, 0));
        assertTrue(Colors.difference(fromLinear(2 * behind, behind, behind / 2), rig.at(4, 0)) <= 2);
    }

    @Test
    void lightmapsAreDecodedThenBlendedAndOnlyStylesThatAreOnAdd() throws IOException {
        Wall wall = stage.wall(stage.paint(WHITE, "lit:true"), 0);
        wall.light = new double[][] {{1 / 64.0, 1 / 4.0}, {1 / 16.0, 1 / 16.0}, {1, 1}};
        rig.install(stage.forge());
        for (float exposure : new float[] {1, 0.5f, 0}) {
            rig.settings.exposure = exposure;
            rig.settle();
            for (int column = 0; column < Rig.SIDE; column++) {
                double share = (column + 0.5) / Rig.SIDE;
                assertColor(grey(exposure * ((1 - share) / 64 + share / 4 + 1 / 16.0)), rig.pixels()[column]);
            }
        }
    }

    @Test
    void blockLightIsAddedWhereItIsAndRebuildsNothing() throws IOException {
        stage.wall(stage.paint(WHITE, "lit:true, color:[0.25,0.25,0.25]"), 0).light = new double[][] {{0.25, 0.25}};
        rig.install(stage.forge());
        Cell origin = new Cell(-1_000_000, 48, 0);
        rig.camera.x = origin.x();
        rig.camera.y = origin.y();
        rig.place(new Placement(1, Stage.NAME, origin));
        long built = rig.statistics().meshesBuilt();
        Section lit = origin.section();
        rig.lamps = (x, y, z, levels) -> {
            Arrays.fill(levels, (byte) (lit.equals(new Section(x, y, z)) ? 15 : 0));
            return true;
        };
        IntStream.range(0, 16).forEach(frame -> rig.frame());
        assertColor(fromLinear(1.25 / 4, 1.03 / 4, 0.75 / 4), rig.at(origin.x() + 4, origin.y() + 4));
        assertColor(grey(1 / 16.0), rig.at(origin.x() - 4, origin.y() + 4));
        assertColor(grey(1 / 16.0), rig.at(origin.x() + 4, origin.y() - 4));
        assertEquals(built, rig.statistics().meshesBuilt());
    }

    @Test
    void overlaysCoverTheirHostInOrderAndFade() throws IOException {
        stage.wall(stage.paint(BLUE), 0);
        int green = stage.paint(GREEN);
        stage.overlay(new Wall(stage.paint(RED), 0, 0, 4, 4, 0));
        stage.overlay(new Wall(green, 2, 0, 6, 4, 0));
        stage.overlay(new Wall(green, -4, 0, 0, 4, 0), "visible:false");
        stage.overlay(new Wall(green, 0, -4, 4, 0, 0), "fade:[6,14]");
        rig.show(stage);
        assertColor(RED, rig.at(1, 1));
        assertColor(GREEN, rig.at(3, 1));
        assertColor(BLUE, rig.at(-1, 1));
        assertColor(fromLinear(0, 0.75, 0.25), rig.at(1, -1));
    }

    @Test
    void anOverlayOnGlassLiesOverItsLayersAndUnderNearerGlass() throws IOException {
        stage.wall(stage.paint(BLUE, "blend:translucent"), 0);
        stage.wall(stage.paint(BLUE, "blend:translucent"), 0.125);
        stage.overlay(new Wall(stage.paint(RED), 6, 6, 8, 8, 0));
        stage.wall(stage.paint(GREEN, "blend:translucent, opacity:0.5"), 1);
        rig.show(stage);
        assertColor(fromLinear(0.5, 0.5, 0), rig.at(7, 7));
    }

    @Test
    void moversShowAsTheyAreAtTheStart() throws IOException {
        int red = stage.paint(RED);
        stage.wall(stage.paint(BLUE), 0);
        stage.mover(new Wall(red, 0, 0, 4, 4, 0.5), "tint:[1,1,1,0.25]");
        stage.mover(new Wall(red, -4, 0, 0, 4, 0.5), "visible:false");
        stage.mover(new Wall(red, -4, -4, 0, 0, 0.5), "spawned:false");
        stage.mover(
                new Wall(red, 0, -4, 4, 0, 0.5),
                "bounds:{min:[0,-4,0], max:[3,-1,0]}, window:{fade:[5,9], opacity:0.5}");
        rig.show(stage);
        assertColor(fromLinear(0.25, 0, 0.75), rig.at(2, 2));
        assertColor(BLUE, rig.at(-2, 2));
        assertColor(BLUE, rig.at(-2, -2));
        assertColor(fromLinear(0.75, 0, 0.25), rig.at(2, -2));
    }

    @Test
    void theWorldCoversABrushEntityInItsPlane() throws IOException {
        stage.wall(stage.paint(RED), -64, -64, 64, 64, 0);
        stage.wall(stage.paint(BLUE), -64, -64, 64, 64, 0).model = 1;
        rig.install(stage.forge());
        for (double distance : new double[] {1, 30, 400}) {
            rig.camera.z = distance;
            rig.camera.look(100, 7);
            rig.settle();
            assertTrue(rig.count(RED) > 0);
            assertEquals(0, rig.count(BLUE));
        }
    }
}
