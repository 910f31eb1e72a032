package src2mc.core.logic.sound;

import src2mc.core.logic.Entity;

/**
 * A sound that lasts while an entity keeps this in a field and describes it. As in Source, it repeats only if its file
 * has a loop.
 */
public record Loop(Sound sound, double since) {
    /** The same playing, at a volume from 0 to 1 and a pitch of which 100 is the file's own. */
    public Loop tuned(double volume, double pitch) {
        return new Loop(sound.atVolume(volume).atPitch(pitch), since);
    }

    /** The fact for an entity's {@code describe}. */
    public Sounding from(Entity source) {
        return new Sounding(sound, since, Spot.of(source));
    }
}
