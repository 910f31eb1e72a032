package src2mc.core.sound;

import src2mc.core.bundle.Blob;
import src2mc.core.space.Vec3;
import src2mc.core.table.Sounds;

/** Plays Ogg Vorbis. Every rule is already applied, falloff included, so it must add none but panning. */
public interface Speakers {
    /** Which of the player's volume settings applies. */
    enum Category {
        AMBIENT,
        EFFECT,
        VOICE,
        STEP,
        MUSIC
    }

    /** The frames of a wave from {@code from} up to {@code to}. If it loops, its {@code loopStart} follows for ever. */
    record Clip(Blob audio, Sounds.Wave wave, int from, int to, boolean loops, Category category) {
        Clip once() {
            return new Clip(audio, wave, from, to, false, category);
        }

        Clip startingAt(int frame) {
            return new Clip(audio, wave, frame, to, loops, category);
        }
    }

    /**
     * @param gain from 0 to 1
     * @param pitch 1 is the file's own speed
     * @param place in the world's blocks, or null for no direction. One voice has either always or never
     */
    record Mix(float gain, float pitch, Vec3 place) {}

    /** One clip as it plays. */
    interface Voice {
        void set(Mix mix);

        /** Called once for every voice, even after it is over. */
        void stop();

        boolean isOver();
    }

    /** It is never null: what cannot be played gives a voice that is over. */
    Voice play(Clip clip, Mix mix);
}
