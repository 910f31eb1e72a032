package src2mc.core.sound;

import src2mc.core.logic.sound.Falloff;
import src2mc.core.space.Vec3;

/** One sound from its start to its end. It keeps time while it has no voice, so it can get one at any point. */
final class Playback {
    private static final double LOWEST_PITCH = 0.01;
    private static final double HIGHEST_PITCH = 2.55;
    /** A sound that starts this late is played whole, since its start is its most telling part. */
    private static final double GRACE = 0.25;

    private final Take take;
    private double volume;
    private double pitch;
    private Vec3 place;
    private boolean isMuted;
    private int part;
    /** Seconds of the part's file. */
    private double played;

    private double gain;
    private Speakers.Voice voice;
    private Speakers.Mix sent;

    /** {@code place} is in the world's blocks, or null for a sound that has none. */
    Playback(Take take, Vec3 place) {
        this.take = take;
        this.place = place;
        volume = take.volume();
        pitch = take.pitch();
    }

    Take take() {
        return take;
    }

    double volume() {
        return volume;
    }

    void setVolume(double next) {
        volume = next;
    }

    void setPitch(double next) {
        pitch = next;
    }

    void setPlace(Vec3 next) {
        place = next;
    }

    void setMuted(boolean muted) {
        isMuted = muted;
    }

    boolean isOver() {
        return part >= take.parts().size();
    }

    void stop() {
        release();
        part = take.parts().size();
    }

    /** Lets time pass. While it has a voice, only the voice says when a part is over. */
    void pass(double seconds) {
        if (isOver()) {
            return;
        }
        played += seconds * speed();
        if (voice != null && voice.isOver()) {
            release();
            played = 0;
            part++;
        }
        while (voice == null && !isOver() && !clip().loops() && played >= Math.max(length(), GRACE)) {
            played -= Math.max(0, length());
            part++;
        }
    }

    /** Works out how loud it is at an ear. */
    void listen(Vec3 ear) {
        if (isOver() || isMuted) {
            gain = 0;
            return;
        }
        double falloff =
                place == null ? 1 : Falloff.gain(take.level(), place.minus(ear).length() * Vec3.UNITS_PER_BLOCK);
        double wanted = volume * take.parts().get(part).volume();
        gain = wanted > 0 ? Math.min(1, wanted) * falloff : 0;
    }

    double gain() {
        return gain;
    }

    boolean hasVoice() {
        return voice != null;
    }

    void sound(Speakers speakers) {
        boolean isPanned = take.level() != 0 && clip().wave().channels() == 1;
        Speakers.Mix mix = new Speakers.Mix((float) gain, (float) speed(), isPanned ? place : null);
        if (voice == null) {
            voice = speakers.play(rest(), mix);
        } else if (!mix.equals(sent)) {
            voice.set(mix);
        }
        sent = mix;
    }

    void release() {
        if (voice != null) {
            voice.stop();
            voice = null;
        }
    }

    /** What is left to play. A loop that is past its intro starts where it repeats from. */
    private Speakers.Clip rest() {
        Speakers.Clip whole = clip();
        double frame =
                whole.from() + (played < GRACE ? 0 : played * whole.wave().rate());
        return whole.startingAt(
                (int) Math.min(frame, whole.loops() ? whole.wave().loopStart() : whole.to()));
    }

    private Speakers.Clip clip() {
        return take.parts().get(part).clip();
    }

    private double length() {
        return (double) (clip().to() - clip().from()) / clip().wave().rate();
    }

    private double speed() {
        return Math.clamp(pitch / 100 * take.parts().get(part).pitch(), LOWEST_PITCH, HIGHEST_PITCH);
    }
}
