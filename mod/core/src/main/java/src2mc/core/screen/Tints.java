package src2mc.core.screen;

/** Arithmetic on colours of the form {@code 0xRRGGBB}. */
final class Tints {
    static final int BLACK = 0;
    static final int WHITE = 0xffffff;

    private Tints() {}

    /** The colour a share of the way to another. */
    static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int start = from >> shift & 255;
            mixed |= (int) Math.round(start + ((to >> shift & 255) - start) * Math.clamp(share, 0, 1)) << shift;
        }
        return mixed;
    }

    static int withAlpha(int color, double opacity) {
        return (int) Math.round(255 * Math.clamp(opacity, 0, 1)) << 24 | color & WHITE;
    }

    /** How far a span of seconds has run, from 0 to 1. One of no length is over as it starts. */
    static double progress(double age, double span) {
        return span > 0 ? Math.clamp(age / span, 0, 1) : age >= 0 ? 1 : 0;
    }
}
