package src2mc.core.animation;

import java.nio.ByteBuffer;
import java.util.List;
import src2mc.core.bundle.Fault;
import src2mc.core.bundle.Wire;
import src2mc.core.table.Model;

/** The frames of one sequence: each bone's position and rotation in its parent's space. */
record Clip(int frames, List<Track> tracks) {
    /** A position and then a rotation. */
    static final int BONE_FLOATS = 7;

    /** Each has a value for every frame, or one for all. */
    record Track(float[] positions, float[] rotations) {}

    static Clip decode(ByteBuffer bytes) {
        Wire wire = Wire.table(bytes, "S2AN");
        int frames = wire.i32();
        Fault.CORRUPT_TABLE.unless(frames > 0, "an animation has no frames");
        return wire.finish(new Clip(
                frames, wire.list(36, row -> new Track(values(row, frames, 3), values(row, frames, 4)))));
    }

    private static float[] values(Wire wire, int frames, int size) {
        int count = wire.count(size * Float.BYTES);
        Fault.CORRUPT_TABLE.unless(count == 1 || count == frames, "a bone does not have the animation's frames");
        return wire.floats((long) count * size);
    }

    static Clip atRest(List<Model.Bone> bones) {
        return new Clip(
                1,
                bones.stream()
                        .map(bone -> new Track(bone.position(), bone.rotation()))
                        .toList());
    }

    /** Writes {@link #BONE_FLOATS} for each bone. */
    void sample(double cycle, float[] bones) {
        double place = cycle * (frames - 1);
        int frame = (int) place;
        float share = (float) (place - frame);
        for (int bone = 0; bone < tracks.size(); bone++) {
            int at = bone * BONE_FLOATS;
            blend(tracks.get(bone).positions, 3, frame, share, bones, at);
            blend(tracks.get(bone).rotations, 4, frame, share, bones, at + 3);
            Matrices.normalize(bones, at + 3);
        }
    }

    private static void blend(float[] values, int size, int frame, float share, float[] into, int at) {
        int from = Math.min(frame * size, values.length - size);
        int to = Math.min(from + size, values.length - size);
        for (int part = 0; part < size; part++) {
            into[at + part] = values[from + part] + (values[to + part] - values[from + part]) * share;
        }
    }
}
