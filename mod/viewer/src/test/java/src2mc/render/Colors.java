package src2mc.render;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;

/** Colours as 0xRRGGBB, and the sRGB standard's curve. */
final class Colors {
    static final int RED = 0xff0000;
    static final int GREEN = 0x00ff00;
    static final int BLUE = 0x0000ff;
    static final int WHITE = 0xffffff;

    private Colors() {}

    /** Of the lowest byte. */
    static double linear(int encoded) {
        double value = (encoded & 0xff) / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }

    static int fromLinear(double red, double green, double blue) {
        return encode(red) << 16 | encode(green) << 8 | encode(blue);
    }

    static int grey(double light) {
        return fromLinear(light, light, light);
    }

    private static int encode(double light) {
        return (int) Math.round(255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * Math.pow(light, 1 / 2.4) - 0.055));
    }

    /** The greatest in any channel. */
    static int difference(int one, int other) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((one >> shift & 0xff) - (other >> shift & 0xff)))
                .max()
                .orElseThrow();
    }

    /** OpenGL lets a driver round either way. */
    static void assertColor(int expected, int found) {
        assertTrue(difference(expected, found) <= 1, "expected %06x, but found %06x".formatted(expected, found));
    }
}
