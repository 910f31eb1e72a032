package src2mc.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static src2mc.render.Colors.BLUE;
import static src2mc.render.Colors.GREEN;
import static src2mc.render.Colors.RED;
import static src2mc.render.Colors.assertColor;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import src2mc.core.space.Cell;

class CullingTest extends RigTest {
    @Test
    void aNarrowViewIsTheMiddleOfAWideOne() throws IOException {
        int model = stage.model(List.of(stage.paint(GREEN)));
        Random random = new Random(1);
        for (int at = 0; at < 150; at++) {
            int x = random.nextInt(-60, 50);
            int y = random.nextInt(-60, 50);
            stage.wall(stage.paint(random.nextInt()), x, y, x + 8, y + 8, -10 - at / 8.0);
            stage.prop(model, y, x, -9, "axes:[[0.8,0.6,0],[-0.6,0.8,0],[0,0,1]], scale:[4,1,1]");
        }
        rig.install(stage.forge());
        for (int turn = -2; turn <= 2; turn++) {
            rig.camera.look(91 + 17 * turn, 2 - 11 * turn);
            rig.resize(3 * Rig.SIDE);
            rig.widen(2 * Math.toDegrees(Math.atan(3)));
            rig.settle();
            int[] wide = rig.pixels();
            Statistics more = rig.statistics();
            rig.resize(Rig.SIDE);
            rig.widen(90);
            rig.settle();
            long unlike = IntStream.range(0, Rig.SIDE * Rig.SIDE)
                    .filter(at -> rig.pixels()[at]
                            != wide[(Rig.SIDE + at / Rig.SIDE) * 3 * Rig.SIDE + Rig.SIDE + at % Rig.SIDE])
                    .count();
            assertTrue(unlike <= 2, unlike + " pixels differ, which is more than edges that round otherwise");
            assertTrue(rig.statistics().chunks() < more.chunks()
                    && rig.statistics().props() < more.props());
        }
    }

    @Test
    void whatTheSetsHideIsLeftOutUntilABlockIsBroken() throws IOException {
        stage.wall(stage.paint(RED), 0);
        stage.wall(stage.paint(BLUE), -20);
        stage.prop(stage.model(List.of(stage.paint(GREEN))), 6, 6, -19);
        stage.divide(-0.5);
        rig.show(stage);
        int[] culled = rig.pixels();
        assertEquals(
                List.of(4, 0),
                List.of(rig.statistics().chunks(), rig.statistics().props()));

        rig.settings.usesVisibility = false;
        rig.settle();
        assertArrayEquals(culled, rig.pixels());
        assertEquals(
                List.of(8, 1),
                List.of(rig.statistics().chunks(), rig.statistics().props()));

        rig.settings.usesVisibility = true;
        rig.place(Rig.broken(new Cell(0, 0, -1)));
        assertColor(BLUE, rig.at(0.5, 0.5));
    }

    @Test
    void aFarMapIsLetGoAndComesBack() throws IOException {
        stage.wall(stage.texture((x, y) -> -1), 0);
        rig.settings.distance = 100;
        rig.show(stage);
        int[] near = rig.pixels();
        rig.camera.z = 300;
        rig.settle();
        assertEquals(0, rig.statistics().videoBytes());
        assertEquals(0, rig.statistics().draws());
        rig.camera.z = 8;
        rig.settle();
        assertArrayEquals(near, rig.pixels());
    }
}
