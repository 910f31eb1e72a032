package src2mc.core.animation;

import java.util.List;
import src2mc.core.space.Pose;
import src2mc.core.table.Model;

/** Puts a skeleton's bones where an animation has them. Posing allocates nothing. */
public final class Poser {
    private final Skeleton skeleton;
    private final float[] bones;
    private final float[] faded;
    private final float[] local = new float[Matrices.FLOATS];
    private final float[][] places;
    private final List<float[]> skinning;

    private Animated posed;
    private double posedTime = Double.NaN;

    public Poser(Skeleton skeleton) {
        this.skeleton = skeleton;
        int count = skeleton.bones.size();
        bones = new float[count * Clip.BONE_FLOATS];
        faded = new float[bones.length];
        places = new float[count][Matrices.FLOATS];
        skinning = List.of(new float[count][Matrices.FLOATS]);
    }

    /** For each bone, the matrix that moves its vertices. The next pose overwrites them. */
    public List<float[]> skinning() {
        return skinning;
    }

    /** Takes the pose at a time of the map's clock, and says whether it may differ. Null is a prop that plays nothing. */
    public boolean pose(Animated animated, double now) {
        double time = animated == null ? 0 : Math.min(now, animated.stillFrom(skeleton.sequences));
        if (animated == posed && time == posedTime) {
            return false;
        }
        posed = animated;
        posedTime = time;
        if (animated == null) {
            skeleton.standing.sample(0, bones);
        } else {
            sample(animated.playing(), time, bones);
            for (int at = 0; at < animated.fading().size(); at++) {
                mix(animated.fading().get(at), time);
            }
        }
        place();
        return true;
    }

    private void sample(Playback playback, double time, float[] into) {
        int sequence = playback.sequence();
        if (sequence >= 0 && sequence < skeleton.clips.length && skeleton.clips[sequence] != null) {
            skeleton.clips[sequence].sample(playback.cycleAt(skeleton.sequences.get(sequence), time), into);
        } else {
            skeleton.standing.sample(0, into);
        }
    }

    private void mix(Animated.Fading old, double time) {
        float weight = (float) old.weightAt(time);
        if (weight == 0) {
            return;
        }
        sample(old.playback(), time, faded);
        for (int at = 0; at < bones.length; at += Clip.BONE_FLOATS) {
            float alike = 0;
            for (int part = at + 3; part < at + Clip.BONE_FLOATS; part++) {
                alike += bones[part] * faded[part];
            }
            for (int part = at; part < at + Clip.BONE_FLOATS; part++) {
                // A quaternion and its negative are one rotation, and the nearer of them turns the short way.
                float other = part >= at + 3 && alike < 0 ? -faded[part] : faded[part];
                bones[part] += (other - bones[part]) * weight;
            }
            Matrices.normalize(bones, at + 3);
        }
    }

    private void place() {
        for (int at = 0; at < places.length; at++) {
            Model.Bone bone = skeleton.bones.get(at);
            Matrices.set(bone.parent() < 0 ? places[at] : local, bones, at * Clip.BONE_FLOATS);
            if (bone.parent() >= 0) {
                Matrices.multiply(places[bone.parent()], local, places[at]);
            }
            Matrices.multiply(places[at], bone.fromModel(), skinning.get(at));
        }
    }

    /** Where an attachment is in the last pose, in blocks from the model's origin; or null if it has none such. */
    public Pose attachment(String name) {
        for (Model.Attachment attachment : skeleton.attachments) {
            if (attachment.name().equals(name)) {
                Matrices.multiply(places[attachment.bone()], attachment.toBone(), local);
                return Matrices.toPose(local);
            }
        }
        return null;
    }
}
