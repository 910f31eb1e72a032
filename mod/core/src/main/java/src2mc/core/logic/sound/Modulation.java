package src2mc.core.logic.sound;

import src2mc.core.logic.Dice;
import src2mc.core.logic.Keys;

/**
 * The keys by which an {@code ambient_generic} changes its volume and pitch. Both are percentages, and a rate is their
 * change in one {@link #BEAT}.
 *
 * @param spinSteps if not 0, so many toggles raise the pitch, and none stops the sound
 */
record Modulation(
        int volume,
        int firstVolume,
        double fadeIn,
        double fadeOut,
        int pitch,
        int firstPitch,
        double spinUp,
        double spinDown,
        int spinSteps,
        Wobble wobble) {
    static final double BEAT = 0.2;
    static final int HIGHEST_PITCH = 255;

    /** The slow oscillator. Its shape is 0 for none, 1 for square, 2 for triangle and 3 for random. */
    record Wobble(int shape, int rate, int pitchDepth, int volumeDepth) {
        private static final int TOP = 255;

        boolean isOn() {
            return shape != 0 && rate > 0 && pitchDepth + volumeDepth > 0;
        }

        /** Its swing, from about -1.28 to 1.27, after so many beats. {@code held} is the one before. */
        double swing(int beats, double held, Dice dice) {
            int rise = TOP / rate + 1;
            int along = Math.floorMod(beats, 2 * rise);
            int height = along <= rise ? Math.min(TOP, along * rate) : Math.max(0, TOP - (along - rise) * rate);
            return switch (shape) {
                case 1 -> centred(height <= TOP / 2 ? TOP : 0);
                case 3 -> height == TOP ? centred(dice.below(TOP + 1)) : held;
                default -> centred(height);
            };
        }

        private static double centred(int height) {
            return (height - 128) / 100.0;
        }
    }

    static Modulation of(Keys keys) {
        int pitch = within(keys, "pitch", HIGHEST_PITCH);
        return new Modulation(
                10 * within(keys, "health", 10),
                10 * within(keys, "volstart", 10),
                fade(keys, "fadein"),
                fade(keys, "fadeout"),
                pitch == 0 ? 100 : pitch,
                within(keys, "pitchstart", HIGHEST_PITCH),
                ramp(keys, "spinup"),
                ramp(keys, "spindown"),
                within(keys, "cspinup", 100),
                new Wobble(
                        within(keys, "lfotype", 3),
                        within(keys, "lforate", 1000),
                        within(keys, "lfomodpitch", 100),
                        within(keys, "lfomodvol", 100)));
    }

    /** The rate that crosses the whole range of volume in so many whole seconds. Under one second, it is 0. */
    static double fadeOver(int seconds) {
        return seconds <= 0 ? 0 : 100 * BEAT / Math.min(seconds, 100);
    }

    /** The pitch that it spins up to after so many toggles. */
    int pitchAfter(int toggles) {
        return spinSteps == 0
                ? pitch
                : Math.min(HIGHEST_PITCH, firstPitch + (HIGHEST_PITCH - firstPitch) / spinSteps * toggles);
    }

    private static double fade(Keys keys, String key) {
        return keys.isOn(key + "secs") ? fadeOver(keys.integer(key + "secs")) : ramp(keys, key);
    }

    /** These keys run from 1, which is quick, to 100, which is slow. */
    private static double ramp(Keys keys, String key) {
        int slowness = within(keys, key, 100);
        return slowness == 0 ? 0 : (101 - slowness) / 4.0;
    }

    private static int within(Keys keys, String key, int most) {
        return Math.clamp(keys.integer(key), 0, most);
    }
}
