package src2mc.viewer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pictures of the demo while its logic runs. */
class EffectsTest {
    private static final int TITLE_COLOR = 0xfffff4dc;

    @TempDir
    Path folder;

    /** A picture after each of some scripts, in one run. */
    private List<Picture> photograph(String... scripts) throws IOException {
        Picture.requireOpenGl();
        StringBuilder script = new StringBuilder();
        for (int at = 0; at < scripts.length; at++) {
            script.append(scripts[at] + "\nscreenshot " + folder.resolve(at + ".png") + "\n");
        }
        Run.inDemo("demo_vault", script.toString());
        List<Picture> pictures = new ArrayList<>();
        while (pictures.size() < scripts.length) {
            pictures.add(Picture.read(folder.resolve(pictures.size() + ".png")));
        }
        return pictures;
    }

    @Test
    void aFadeAndATitleComeAndGoAndAModulatingFadeMultiplies() throws IOException {
        List<Picture> pictures = photograph(
                "wait 1",
                "start\nwait 0.4",
                "wait 1.5",
                "wait 4",
                "fire dawn AddOutput spawnflags 10\nfire dawn Color 255 0 0\nfire dawn Fade\nwait 2",
                "stop");
        Picture plain = pictures.getFirst();
        assertEquals(plain.brightness() / 2, pictures.get(1).brightness(), plain.brightness() / 10);
        assertTrue(IntStream.of(pictures.get(2).pixels())
                        .filter(pixel -> pixel == TITLE_COLOR)
                        .count()
                > 400);
        assertArrayEquals(plain.pixels(), pictures.get(3).pixels());
        assertArrayEquals(
                IntStream.of(plain.pixels()).map(pixel -> pixel & 0xffff0000).toArray(),
                pictures.get(4).pixels());
        assertArrayEquals(plain.pixels(), pictures.get(5).pixels());
    }

    @Test
    void aShakeMovesTheViewAndLeavesItWhereItWas() throws IOException {
        List<Picture> pictures = photograph(
                "map demo_courtyard\nteleport 7 0 -13\nlook 40 90\nstart\nwait 12",
                "fire thud Amplitude 16\nfire thud StartShake\nwait 0.1",
                "wait 1");
        assertTrue(pictures.get(0).from(pictures.get(1)).mean() > 1);
        assertArrayEquals(pictures.get(0).pixels(), pictures.get(2).pixels());
    }
}
