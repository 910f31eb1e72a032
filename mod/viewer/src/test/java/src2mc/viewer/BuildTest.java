package src2mc.viewer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Breaking and placing blocks in the demo's vault, whose floor is the top of the cells at y = -1. */
class BuildTest {
    private static final String AIM_AT_FLOOR = "teleport 0.5 0 -0.5\nlook 40 90\n";

    @TempDir
    Path folder;

    private static List<String> play(String script) {
        return Run.inDemo("demo_vault", AIM_AT_FLOOR + script);
    }

    private String shot(String name) {
        return "screenshot " + folder.resolve(name + ".png") + "\n";
    }

    private Picture picture(String name) throws IOException {
        return Picture.read(folder.resolve(name + ".png"));
    }

    @Test
    void aBrokenFloorIsFallenThroughUntilItIsPutBack() {
        String drop = "teleport 0.5 0 -2.5\nhold 8\nwhere\n" + AIM_AT_FLOOR;
        List<String> lines = play("break\n" + drop + "place surface\n" + drop);
        assertEquals("broke 0 -1 -3", lines.get(0));
        assertTrue(lines.get(1).matches("0.5000 -2\\.\\d+ -2.5000 loose"), lines.get(1));
        assertEquals(List.of("placed 0 -1 -3", "0.5000 0.0000 -2.5000 standing"), lines.subList(2, 4));
    }

    @Test
    void aCubeStopsAWalkUntilItIsBroken() {
        assertEquals(
                List.of(
                        "placed 0 0 -3",
                        "0.5000 0.0000 -1.7000 standing",
                        "broke 0 0 -3",
                        "0.5000 0.0000 -2.5000 standing"),
                play("place cube\nhold 20 forward\nwhere\nlook 50 90\nbreak\nteleport 0.5 0 -2.5\nhold 2\nwhere"));
    }

    @Test
    void nothingIsPlacedOutOfReachInThePlayerOrWhereNoSurfaceWas() {
        assertEquals(
                List.of("placed nothing", "placed nothing", "placed nothing", "broke nothing"),
                play("place surface\nlook 90 0\nplace cube\nlook 0 90\nplace cube\nbreak"));
    }

    @Test
    void aSurfaceVanishesAndComesBackExactly() throws IOException {
        Picture.requireOpenGl();
        play(shot("whole") + "break\n" + shot("broken") + "place surface\n" + shot("mended"));
        assertEquals(0, picture("whole").backgroundPixels());
        assertTrue(picture("broken").backgroundPixels() > 100);
        assertArrayEquals(picture("whole").pixels(), picture("mended").pixels());
    }

    @Test
    void aLampLightsWhatIsBehindThePlayerUntilItIsBroken() throws IOException {
        Picture.requireOpenGl();
        String back = "look 30 -90\n";
        play(back + shot("dark") + AIM_AT_FLOOR + "place lamp\n" + back + shot("lit") + AIM_AT_FLOOR + "break\n" + back
                + shot("dark again"));
        assertTrue(picture("lit").brightness() > picture("dark").brightness() + 5);
        assertArrayEquals(picture("dark").pixels(), picture("dark again").pixels());
    }
}
