package src2mc.render.live;

import java.util.List;
import src2mc.core.animation.Matrices;
import src2mc.core.net.Appearance;
import src2mc.core.net.Described;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;
import src2mc.core.table.Visibility;
import src2mc.render.gl.Texels;
import src2mc.render.plan.Boxes;
import src2mc.render.plan.Pass;
import src2mc.render.plan.Surfaces;

/** A mover's faces and the overlays on them. Its matrix takes them from where they were compiled. */
public final class MoverFigure extends Figure {
    private final Surfaces.Body body;

    private final Pose undoing;
    private final float[][] boxes;
    private final float[][] middles;

    MoverFigure(Surfaces.Body body, Visibility tree) {
        super(tree);
        this.body = body;

        float[] pivot = body.mover().pivot();
        float[] angles = body.mover().angles();
        undoing = Pose.of(Vec3.ofBlocks(pivot[0], pivot[1], pivot[2]), new Vec3(angles[0], angles[1], angles[2]))
                .toBlocks()
                .inverse();
        boxes = new float[body.runs().size()][6];
        middles = new float[body.runs().size()][3];
    }

    @Override
    int source() {
        return body.mover().entity();
    }

    MoverFigure copy() {
        return new MoverFigure(body, tree);
    }

    @Override
    void reset() {
        Matrices.set(matrix, Pose.IDENTITY);
        reset(body.mover().spawned() && body.mover().visible(), body.mover().tint());
    }

    @Override
    void dress(Appearance.Look look, Described described) {
        // Hammer's oldest definitions give brush entities black, which stands for no colour.
        setTint(look.color() == 0 ? 0xffffff : look.color(), look);
    }

    @Override
    void aim(Pose pose) {
        Matrices.set(matrix, undoing.then(pose));
    }

    @Override
    void placed() {
        enclose(body.box());
        for (int at = 0; at < boxes.length; at++) {
            Boxes.clear(boxes[at]);
            Boxes.growByMoved(boxes[at], runs().get(at).box(), matrix);
            Matrices.move(matrix, runs().get(at).middle(), middles[at]);
        }
    }

    public List<Surfaces.Run> runs() {
        return body.runs();
    }

    public float[] box(int run) {
        return boxes[run];
    }

    public float[] middle(int run) {
        return middles[run];
    }

    /** An opaque face is translucent while its mover is faded. */
    public Pass pass(int run) {
        Surfaces.Run drawn = runs().get(run);
        if (!drawn.hides()) {
            return drawn.pass();
        }
        return isFaded() || body.mover().window() != null ? Pass.TRANSLUCENT : Pass.OPAQUE;
    }

    /** Writes the record that {@code surface.vert} reads, and returns its first texel. */
    public int address(Texels frame) {
        int address = frame.position();
        frame.putMatrix(matrix).putFour(tint, 0);
        return address;
    }
}
