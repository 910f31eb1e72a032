package src2mc.core.logic.sound;

import src2mc.core.table.Sounds;

/**
 * What to play and how. A soundscript has its own channel and level, and its own volume and pitch unless those are
 * forced.
 *
 * @param name a key of {@link Sounds}
 * @param channel Source's. An entity plays one sound at a time on each, but for {@code static} and {@code auto}
 * @param level in decibels; 0 is heard everywhere
 * @param volume from 0 to 1
 * @param pitch 100 is the file's own
 */
public record Sound(
        String name,
        String channel,
        float level,
        float volume,
        float pitch,
        boolean isVolumeForced,
        boolean isPitchForced) {
    private static final float NORMAL_LEVEL = 75;

    /** A soundscript, wave or sentence, as a map writes it. */
    public static Sound of(String name) {
        return new Sound(Sounds.key(name), "static", NORMAL_LEVEL, 1, 100, false, false);
    }

    public Sound on(String nextChannel) {
        return new Sound(name, nextChannel, level, volume, pitch, isVolumeForced, isPitchForced);
    }

    public Sound atLevel(double decibels) {
        return new Sound(name, channel, (float) decibels, volume, pitch, isVolumeForced, isPitchForced);
    }

    /** With a volume and pitch that a soundscript's own come before. */
    public Sound suggesting(double nextVolume, double nextPitch) {
        return new Sound(name, channel, level, (float) nextVolume, (float) nextPitch, isVolumeForced, isPitchForced);
    }

    public Sound atVolume(double forced) {
        return new Sound(name, channel, level, (float) forced, pitch, true, isPitchForced);
    }

    public Sound atPitch(double forced) {
        return new Sound(name, channel, level, volume, (float) forced, isVolumeForced, true);
    }
}
