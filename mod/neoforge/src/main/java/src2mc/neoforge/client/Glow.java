package src2mc.neoforge.client;

/** An ambient cube in the game's terms: a light level for its brightness, and a tint for its colour. */
final class Glow {
    private static final int BRIGHTEST = 15;
    private static final int CHANNELS = 3;
    private static final double GAMMA = 2.2;

    private Glow() {}

    /** The game shows a share {@code s} of full light as {@code s / (4 - 3s)}. This is the inverse. */
    static int level(float[] cube, float exposure) {
        double shown = encoded(peak(cube) * exposure);
        return (int) Math.round(BRIGHTEST * 4 * shown / (1 + 3 * shown));
    }

    /** Keeps the alpha, and the strongest channel. */
    static int tint(float[] cube, int argb) {
        double peak = peak(cube);
        int tinted = argb >>> 24;
        for (int channel = 0; channel < CHANNELS; channel++) {
            double share = peak > 0 ? encoded(mean(cube, channel) / peak) : 1;
            tinted = tinted << 8 | (int) Math.round(share * (argb >> 16 - 8 * channel & 0xff));
        }
        return tinted;
    }

    private static double peak(float[] cube) {
        return Math.max(mean(cube, 0), Math.max(mean(cube, 1), mean(cube, 2)));
    }

    private static double mean(float[] cube, int channel) {
        double sum = 0;
        for (int at = channel; at < cube.length; at += CHANNELS) {
            sum += cube[at];
        }
        return sum * CHANNELS / cube.length;
    }

    private static double encoded(double linear) {
        return Math.pow(Math.min(linear, 1), 1 / GAMMA);
    }
}
