package src2mc.core.logic.screen;

import src2mc.core.net.Cue;

/**
 * A colour over the whole view.
 *
 * @param alpha from 0 to 255, at its densest
 * @param purges whether it ends all earlier fades
 */
public record Fade(Course course, int color, int alpha, float seconds, float hold, boolean modulates, boolean purges)
        implements Cue {
    private static final int STEPS_IN_A_SECOND = 1 << 9;
    private static final int MOST_STEPS = 0xffff;

    /** How the colour comes and goes. */
    public enum Course {
        /** It holds, and then thins. */
        IN,
        /** It thickens, holds, and is gone. */
        OUT,
        /** It thickens and stays. */
        STAY_OUT,
        /** It holds, thins, and stays as a clear share of later fades' colour. */
        STAY_IN
    }

    /** Source sends times as 16 bits of which 9 are a fraction, so none is longer than 128 seconds. */
    public Fade {
        seconds = toFixedPoint(seconds);
        hold = toFixedPoint(hold);
    }

    private static float toFixedPoint(float seconds) {
        return Math.clamp((long) (seconds * STEPS_IN_A_SECOND), 0, MOST_STEPS) / (float) STEPS_IN_A_SECOND;
    }
}
