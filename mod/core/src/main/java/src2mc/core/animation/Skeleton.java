package src2mc.core.animation;

import java.nio.ByteBuffer;
import java.util.List;
import src2mc.core.bundle.Blob;
import src2mc.core.bundle.Bundle;
import src2mc.core.bundle.BundleException;
import src2mc.core.bundle.Fault;
import src2mc.core.table.Model;
import src2mc.core.table.Props;
import src2mc.core.table.Sequence;

/** A model's bones and attachments, with the frames that a map has for it. */
public final class Skeleton {
    final List<Model.Bone> bones;
    final List<Model.Attachment> attachments;
    final List<Sequence> sequences;

    /** By sequence, and null where the map has no frames. */
    final Clip[] clips;

    /** Its first frame stands in for a sequence without frames. */
    final Clip standing;

    /** What is kept of a model, whose vertices are large. */
    private record Joints(List<Model.Bone> bones, List<Model.Attachment> attachments) {
        static Joints decode(ByteBuffer bytes) {
            Model model = Model.decode(bytes);
            return new Joints(model.bones(), model.attachments());
        }
    }

    /** @throws src2mc.core.bundle.BundleException if the model or an animation is damaged */
    public Skeleton(Bundle bundle, Props.Dressed model) {
        Joints joints = bundle.blob(model.geometry()).as(Joints.class, Joints::decode);
        bones = joints.bones;
        attachments = joints.attachments;
        sequences = model.sequences();
        clips = sequences.stream()
                .map(Sequence::animation)
                .map(path -> path == null ? null : fitting(bundle.blob(path)))
                .toArray(Clip[]::new);
        standing = clips.length > 0 && clips[0] != null ? clips[0] : Clip.atRest(bones);
    }

    private Clip fitting(Blob entry) {
        Clip clip = entry.as(Clip.class, Clip::decode);
        return BundleException.blaming(entry.path(), () -> {
            Fault.BAD_REFERENCE.unless(clip.tracks().size() == bones.size(), "an animation does not fit its model");
            return clip;
        });
    }
}
