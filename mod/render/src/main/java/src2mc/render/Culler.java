package src2mc.render;

import src2mc.core.table.Visibility;
import src2mc.render.page.Residency;
import src2mc.render.plan.Boxes;
import src2mc.render.plan.Palette;
import src2mc.render.plan.Pass;
import src2mc.render.plan.Plan;
import src2mc.render.plan.PropSet;
import src2mc.render.plan.Surfaces;

/** Finds what shows of a scene, and puts it in drawing order. */
final class Culler {
    /** A state is the pass, this bit and the batch. A key is the pass and then a rank. */
    static final int PASS_SHIFT = 29;

    static final int PROP_BIT = 1 << 16;
    static final int BATCH_MASK = PROP_BIT - 1;

    private static final int LAYER_SHIFT = 17;
    private static final int MOST_LAYER = (1 << PASS_SHIFT - LAYER_SHIFT) - 1;
    /** It leaves room for an overlay on glass or water to add its layer. */
    private static final int NEAREST_RANK = (1 << PASS_SHIFT) - 1 - MOST_LAYER;

    private static final double RANKS_IN_A_BLOCK = 1024;
    /** Pages are wanted this many blocks before anything of them shows, so that they are there by then. */
    private static final double PAGE_MARGIN = 16;

    final Items items = new Items();
    int chunks;
    int props;

    private final Layering layering = new Layering(items);
    private final Frustum frustum;
    private final Settings settings;
    private final Residency residency;
    private Scene scene;
    private int cluster;

    Culler(Frustum frustum, Settings settings, Residency residency) {
        this.frustum = frustum;
        this.settings = settings;
        this.residency = residency;
    }

    void cull(Scene next) {
        scene = next;
        items.clear();
        Plan plan = scene.plan;
        // The sets take no account of holes that players have made.
        boolean usesSets = settings.usesVisibility
                && plan.tree() != null
                && plan.placement().broken().isEmpty();
        cluster = usesSets
                ? plan.tree()
                        .leaves()
                        .get(plan.tree().leafAt(scene.x, scene.y, scene.z))
                        .cluster()
                : Visibility.NO_CLUSTER;
        for (int at = 0; at < plan.surfaces().chunks().size(); at++) {
            add(plan.surfaces().chunks().get(at));
        }
        for (int at = 0; at < plan.props().props().size(); at++) {
            if (!plan.removed().get(at)) {
                add(plan.props().props().get(at));
            }
        }
        items.sort();
        layering.settle(scene);
    }

    private void add(Surfaces.Chunk chunk) {
        double distance = Boxes.distance(chunk.box(), scene.x, scene.y, scene.z);
        if (distance > settings.distance + PAGE_MARGIN) {
            return;
        }
        boolean shows = distance <= settings.distance && shows(chunk.box(), chunk.clusters());
        chunks += shows ? 1 : 0;
        for (int at = 0; at < chunk.runs().size(); at++) {
            Surfaces.Run run = chunk.runs().get(at);
            int[] batches = wantedBatches(run.material(), shows);
            for (int index = 0; shows && index < batches.length; index++) {
                int rank =
                        switch (run.pass()) {
                            case OPAQUE -> batches[index];
                            case OVERLAY -> Math.min(run.layer(), MOST_LAYER) << LAYER_SHIFT | batches[index];
                            case TRANSLUCENT -> nearness(run.middle()) + Math.min(run.layer(), MOST_LAYER);
                        };
                int pass = run.pass().ordinal() << PASS_SHIFT;
                int first = chunk.mesh().first() + run.first();
                items.add(pass | rank, pass | batches[index], first, run.count(), run.box());
                items.setLast(Items.LAYER, run.layer());
            }
        }
    }

    private void add(PropSet.Standing prop) {
        double distance = distance(prop.position());
        double toBox = Boxes.distance(prop.box(), scene.x, scene.y, scene.z);
        if (distance > prop.gone() + PAGE_MARGIN || toBox > settings.distance + PAGE_MARGIN) {
            return;
        }
        boolean shows = distance < prop.gone() && toBox <= settings.distance && shows(prop.box(), prop.clusters());
        props += shows ? 1 : 0;
        int level = prop.switches().length - 1;
        while (level > 0 && prop.switches()[level] * frustum.focalLength > distance) {
            level--;
        }
        for (int at = 0; at < prop.pieces().size(); at++) {
            PropSet.Piece piece = prop.pieces().get(at);
            int[] batches = wantedBatches(piece.material(), shows);
            for (int index = 0; shows && piece.level() == level && index < batches.length; index++) {
                int pass = piece.pass().ordinal() << PASS_SHIFT;
                int state = pass | PROP_BIT | batches[index];
                int key = piece.pass() == Pass.OPAQUE ? state : pass | nearness(prop.middle());
                items.add(key, state, piece.first(), piece.triangles(), prop.box());
                items.setLast(Items.PROP, prop.address());
                items.setLast(Items.MATERIAL, piece.material());
            }
        }
    }

    /** Pages are wanted by distance alone, so that turning round loads nothing while they all fit. */
    private int[] wantedBatches(int material, boolean shows) {
        int[] batches = scene.plan.palette().batchesOf(material);
        for (int number : batches) {
            Palette.Batch batch = scene.plan.palette().batches().get(number);
            if (batch.page() >= 0) {
                residency.want(scene.pages[batch.page()], shows);
            }
            if (batch.secondPage() >= 0) {
                residency.want(scene.pages[batch.secondPage()], shows);
            }
        }
        return batches;
    }

    private boolean shows(float[] box, int[] clusters) {
        return frustum.sees(box, scene.x, scene.y, scene.z)
                && (cluster == Visibility.NO_CLUSTER || scene.plan.tree().sees(cluster, clusters));
    }

    /** Rises towards the eye, and is above every state. */
    private int nearness(float[] point) {
        double distance = distance(point);
        return (int) Math.max(2 * PROP_BIT, NEAREST_RANK - distance * RANKS_IN_A_BLOCK);
    }

    private double distance(float[] point) {
        double x = point[0] - scene.x;
        double y = point[1] - scene.y;
        double z = point[2] - scene.z;
        return Math.sqrt(x * x + y * y + z * z);
    }
}
