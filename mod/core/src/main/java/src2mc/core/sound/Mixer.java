package src2mc.core.sound;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import src2mc.core.space.Vec3;

/** Gives the loudest sounds a voice each. The others go on in silence. */
final class Mixer {
    static final int MOST_VOICES = 48;

    private static final int MOST_SOUNDS = 4096;
    /** One that has a voice counts as louder, so that two of a kind do not keep taking it from each other. */
    private static final double TENURE = 1.5;

    private final Speakers speakers;
    private final List<Playback> sounds = new ArrayList<>();

    Mixer(Speakers speakers) {
        this.speakers = speakers;
    }

    /** It is first heard at the next {@link #mix}. */
    Playback start(Take take, Vec3 place) {
        Playback sound = new Playback(take, place);
        if (sounds.size() < MOST_SOUNDS) {
            sounds.add(sound);
        } else {
            sound.stop();
        }
        return sound;
    }

    void mix(Vec3 ear) {
        List<Playback> audible = new ArrayList<>();
        sounds.removeIf(Playback::isOver);
        for (Playback sound : sounds) {
            sound.listen(ear);
            if (sound.gain() > 0) {
                audible.add(sound);
            } else {
                sound.release();
            }
        }
        if (audible.size() > MOST_VOICES) {
            audible.sort(Comparator.comparingDouble(sound -> -sound.gain() * (sound.hasVoice() ? TENURE : 1)));
            List<Playback> drowned = audible.subList(MOST_VOICES, audible.size());
            drowned.forEach(Playback::release);
            drowned.clear();
        }
        audible.forEach(sound -> sound.sound(speakers));
    }

    void pass(double seconds) {
        sounds.forEach(sound -> sound.pass(seconds));
    }

    void silence() {
        sounds.forEach(Playback::stop);
        sounds.clear();
    }
}
