package src2mc.core.sound;

import src2mc.core.bundle.Blob;
import src2mc.core.table.Sounds;

/**
 * A clip for an engine that can loop only a whole buffer, and can stream only a few sounds at once.
 *
 * @param loops whether the wave's loop follows; unless it is streamed, that loop is all of it
 */
public record Track(Blob audio, Sounds.Wave wave, int from, int to, boolean loops, boolean isStreamed) {
    /** Decoding more than this at once would make a sound late. */
    private static final int MOST_BUFFERED_BYTES = 4 << 20;

    /** A short loop that is joined after its intro starts at its top, which spares a stream. */
    public static Track of(Speakers.Clip clip) {
        Sounds.Wave wave = clip.wave();
        boolean loops = clip.loops() && wave.loopStart() != null;
        boolean isPastIntro = loops && clip.from() >= wave.loopStart();
        Track buffered = isPastIntro
                ? new Track(clip.audio(), wave, wave.loopStart(), wave.frames(), true, false)
                : new Track(clip.audio(), wave, clip.from(), clip.to(), false, false);
        boolean fits = (long) buffered.to * buffered.frameBytes() <= MOST_BUFFERED_BYTES;
        return fits && loops == isPastIntro
                ? buffered
                : new Track(clip.audio(), wave, clip.from(), clip.to(), loops, true);
    }

    /** Of 16-bit samples. */
    public int frameBytes() {
        return Short.BYTES * wave.channels();
    }

    /** The size of its buffer, if it is not streamed. It is never empty. */
    public int bytes() {
        return Math.max(1, to - from) * frameBytes();
    }

    /** The same for all that have the same samples. It has only digits, lower-case letters and slashes. */
    public String name() {
        return audio.hash() + "/" + from + "/" + to;
    }
}
