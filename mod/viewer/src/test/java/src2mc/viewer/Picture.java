package src2mc.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import src2mc.core.Fixtures;
import src2mc.viewer.gl.Context;

/** A PNG file, as the JDK's decoder reads it. */
record Picture(int width, int height, int[] pixels) {
    /** Pictures are compared by squares of this side, since the compiler's are antialiased and the viewer's are not. */
    private static final int TILE = 8;

    /**
     * How far the mean colours of two pictures' tiles are apart, in the channel where they differ most, from 0 to 255.
     *
     * @param percentile what all but a twentieth of the tiles stay within
     */
    record Difference(double mean, double percentile) {
        @Override
        public String toString() {
            return "mean %.2f, 95th percentile %.2f".formatted(mean, percentile);
        }
    }

    /** Skips the test on a machine with no OpenGL, unless that machine is CI. */
    static void requireOpenGl() {
        try {
            Context.headless().close();
        } catch (Context.Unavailable absent) {
            assertNull(System.getenv("CI"), absent.getMessage());
            Fixtures.skipUnless(false, absent.getMessage());
        }
    }

    static Picture read(Path file) throws IOException {
        BufferedImage image = ImageIO.read(file.toFile());
        int width = image.getWidth();
        return new Picture(width, image.getHeight(), image.getRGB(0, 0, width, image.getHeight(), null, 0, width));
    }

    /** A picture of the same size, all in the colour of this one's first pixel. */
    Picture blank() {
        return new Picture(
                width, height, IntStream.of(pixels).map(pixel -> pixels[0]).toArray());
    }

    long backgroundPixels() {
        return IntStream.of(pixels).filter(pixel -> pixel >>> 24 != 0xff).count();
    }

    double brightness() {
        return IntStream.of(pixels).map(pixel -> pixel >> 8 & 0xff).average().orElseThrow();
    }

    Difference from(Picture other) {
        assertEquals(List.of(width, height), List.of(other.width, other.height));
        double[] tiles = IntStream.range(0, width / TILE * (height / TILE))
                .mapToDouble(tile -> IntStream.of(0, 8, 16)
                        .mapToDouble(shift -> Math.abs(mean(tile, shift) - other.mean(tile, shift)))
                        .reduce(0, Math::max))
                .sorted()
                .toArray();
        return new Difference(Arrays.stream(tiles).average().orElseThrow(), tiles[tiles.length * 95 / 100]);
    }

    /** One channel of a tile, over black. */
    private double mean(int tile, int shift) {
        int first = tile / (width / TILE) * TILE * width + tile % (width / TILE) * TILE;
        return IntStream.range(0, TILE * TILE)
                .map(at -> pixels[first + at / TILE * width + at % TILE])
                .mapToDouble(pixel -> (pixel >> shift & 0xff) * (pixel >>> 24) / 255.0)
                .average()
                .orElseThrow();
    }
}
