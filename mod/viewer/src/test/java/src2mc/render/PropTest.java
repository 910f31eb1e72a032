package src2mc.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static src2mc.render.Colors.BLUE;
import static src2mc.render.Colors.GREEN;
import static src2mc.render.Colors.RED;
import static src2mc.render.Colors.WHITE;
import static src2mc.render.Colors.assertColor;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import src2mc.core.space.Cell;
import src2mc.core.world.Placement;

class PropTest extends RigTest {
    @Test
    void hundredsOfUnlikePropsShareOneDraw() throws IOException {
        int red = stage.model(List.of(stage.paint(RED)));
        int green = stage.model(List.of(stage.paint(GREEN), stage.paint(BLUE)));
        for (int at = 0; at < 4096; at++) {
            stage.prop(
                    at % 2 == 0 ? red : green,
                    at % 64 / 4.0 - 7.875,
                    at / 64 / 4.0 - 7.875,
                    0,
                    "scale:[0.125,0.125,1]");
        }
        rig.show(stage);
        assertArrayEquals(
                IntStream.range(0, 4096).map(at -> at % 2 == 0 ? RED : GREEN).toArray(), rig.pixels());
        assertEquals(1, rig.statistics().draws());
    }

    @Test
    void aLevelOfDetailStartsWhereAPixelCoversItsSwitch() throws IOException {
        stage.prop(stage.model(List.of(stage.paint(RED), stage.paint(GREEN), stage.paint(BLUE))), 0, 0, 0);
        rig.install(stage.forge());
        Map.of(15.9, RED, 16.1, GREEN, 31.9, GREEN, 32.1, BLUE).forEach((distance, color) -> {
            rig.camera.z = distance;
            rig.settle();
            assertColor(color, rig.at(0, 0));
            assertEquals(2, rig.statistics().triangles());
        });
        rig.resize(2 * Rig.SIDE);
        rig.camera.z = 31.9;
        rig.settle();
        assertColor(RED, rig.at(0, 0));
    }

    @Test
    void aPropFadesByLosingItsShareOfPixels() throws IOException {
        stage.prop(stage.model(List.of(stage.paint(RED))), 0, 0, 0, "scale:[20,20,1], fade:[8,16]");
        rig.install(stage.forge());
        Map.of(8, 1.0, 10, 0.75, 14, 0.25, 16, 0.0).forEach((distance, share) -> {
            rig.camera.z = distance;
            rig.settle();
            assertEquals(share, rig.count(RED) / (double) rig.pixels().length, share % 1 == 0 ? 0 : 0.02);
            assertEquals(share > 0 ? 1 : 0, rig.statistics().props());
        });
    }

    @Test
    void removingARootRemovesItsPropAlone() throws IOException {
        int model = stage.model(List.of(stage.paint(RED)));
        stage.prop(model, 0, 4, 0, "visible:false");
        stage.prop(model, -4, 0, 0);
        stage.prop(model, 4, 0, 0);
        rig.show(stage);
        int[] whole = rig.pixels();
        rig.place(new Placement(1, Stage.NAME, Cell.ZERO, Map.of(), Set.of("p1")));
        assertColor(RED, rig.at(4, 0));
        assertEquals(8 * 8, rig.count(RED));
        rig.place(Rig.broken());
        assertArrayEquals(whole, rig.pixels());
        assertEquals(2 * 8 * 8, rig.count(RED));
    }

    @Test
    void propsOfOneGeometryKeepTheirOwnPoses() throws IOException {
        String shifted = "pose:[[1,0,0,%d, 0,1,0,0, 0,0,1,0]]";
        int left = stage.model(List.of(stage.paint(RED)), shifted.formatted(-4));
        stage.prop(left, 0, 0, 0, "entity:0");
        stage.prop(stage.model(List.of(stage.paint(GREEN)), shifted.formatted(4)), 0, 0, 0, "entity:0");
        stage.prop(left, 0, 4, 0);
        rig.show(stage);
        assertColor(RED, rig.at(-4, 0));
        assertColor(GREEN, rig.at(4, 0));
        assertColor(RED, rig.at(0, 4));
    }

    @Test
    void aPropHasItsVertexLightOrElseTheAmbientCube() throws IOException {
        int white = stage.paint(WHITE, "lit:true");
        stage.wall(white, 20, 0, 21, 1, 0).light = new double[][] {{1, 1}};
        stage.prop(stage.model(List.of(white)), -4, 0, 0);
        stage.prop(0, 4, 0, 0);
        stage.json("prop_light", "colors:1030, props:{p0:{origin:[0,0,0], colors:[1022,4]}}");
        stage.divide(-10);
        Bytes ambient = Bytes.table("S2AM")
                .ints(1)
                .floats(0, 0, 0)
                .ints(0, 0, 0, 0)
                .bytes(255, 51, 0, 127)
                .ints(0);
        stage.table("ambient", ambient.ints(2).bytes(0, 1, 0, 1).done());
        byte[] colors = Bytes.png(1024, 2, (x, y) -> (1024 * y + x + 2) / 4 == 256 ? 0xff204060 : -1);
        rig.install(stage.forge().put(Stage.FOLDER + "prop_light/0.png", colors));
        rig.settle();
        assertColor(Colors.fromLinear(vertexLight(0x20), vertexLight(0x40), vertexLight(0x60)), rig.at(-4, 0));
        assertColor(Colors.fromLinear(0.5, 0.1, 0), rig.at(4, 0));
    }

    private static double vertexLight(int channel) {
        return Math.pow(2 * channel / 255.0, 2.2);
    }
}
