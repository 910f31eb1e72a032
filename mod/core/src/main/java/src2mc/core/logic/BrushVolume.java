package src2mc.core.logic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import src2mc.core.bundle.BundleException;
import src2mc.core.space.Cuboid;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;
import src2mc.core.table.Entities;
import src2mc.core.table.Model;
import src2mc.core.table.Props;

/** The space that an entity fills, in its own frame and Source's units: its brushes, or else its model's box. */
public final class BrushVolume {
    public static final BrushVolume EMPTY = new BrushVolume(List.of());

    static final List<Vec3> AXES = List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));

    /** Corners are rounded to this part of a unit, so that a brush on the grid has a whole size. */
    private static final double GRID = 1024;

    private final List<Convex> parts;
    private final Cuboid bounds;

    private BrushVolume(List<Convex> parts) {
        this.parts = parts.stream().filter(part -> !part.corners().isEmpty()).toList();
        bounds = Cuboid.around(this.parts.stream()
                .flatMap(part -> part.corners().stream())
                .map(BrushVolume::rounded)
                .toList());
    }

    /** It is worked out once for each of the map's entities. */
    public static BrushVolume of(Logic logic, Entity entity) {
        return entity.source() < 0
                ? EMPTY
                : logic.shared(Known.class, Known::new).of(entity.source());
    }

    public static BrushVolume of(List<Entities.Brush> brushes) {
        return new BrushVolume(brushes.stream().map(Convex::of).toList());
    }

    public static BrushVolume of(Cuboid box) {
        return new BrushVolume(List.of(Convex.box(box.min(), box.max())));
    }

    public boolean isEmpty() {
        return parts.isEmpty();
    }

    /** A point at the origin if it is empty. */
    public Cuboid bounds() {
        return bounds;
    }

    public Vec3 min() {
        return bounds.min();
    }

    public Vec3 max() {
        return bounds.max();
    }

    /** Whether, at a pose, it overlaps or abuts a box of the map. */
    public boolean overlaps(Pose pose, Cuboid box) {
        return sweep(pose, box, Vec3.ZERO) <= 1;
    }

    /** The share of the way between two points at which a ray meets it: 0 from inside, and infinity for a miss. */
    public double ray(Pose pose, Vec3 from, Vec3 to) {
        return sweep(pose, new Cuboid(from, from), to.minus(from));
    }

    /** The same for a box that moves. */
    public double sweep(Pose pose, Cuboid box, Vec3 move) {
        Pose back = pose.inverse();
        List<Vec3> axes = pose.x() == 0 && pose.y() == 0 && pose.z() == 0
                ? AXES
                : List.of(back.turn(AXES.get(0)), back.turn(AXES.get(1)), back.turn(AXES.get(2)));
        double first = Double.POSITIVE_INFINITY;
        for (Convex part : parts) {
            first = Math.min(first, part.sweep(back.apply(box.middle()), back.turn(move), axes, box.half()));
        }
        return first;
    }

    private static Vec3 rounded(Vec3 point) {
        Vec3 fine = point.times(GRID);
        return new Vec3(Math.round(fine.x()), Math.round(fine.y()), Math.round(fine.z())).times(1 / GRID);
    }

    private static final class Known {
        private final Logic logic;
        private final BrushVolume[] volumes;
        private final Map<Integer, Props.Prop> props = new HashMap<>();
        private final Map<Integer, Cuboid> models = new HashMap<>();

        Known(Logic logic) {
            this.logic = logic;
            volumes = new BrushVolume[logic.records().size()];
            logic.map().props().props().forEach(prop -> props.put(prop.entity(), prop));
        }

        BrushVolume of(int source) {
            if (volumes[source] == null) {
                Entities.Entity record = logic.records().get(source);
                boolean hasModel = !record.get("model").isEmpty()
                        || record.get("classname").startsWith("prop_");
                boolean isProp = record.brushes().isEmpty() && hasModel;
                volumes[source] =
                        isProp && props.containsKey(source) ? of(props.get(source)) : BrushVolume.of(record.brushes());
            }
            return volumes[source];
        }

        private BrushVolume of(Props.Prop prop) {
            Cuboid box = models.computeIfAbsent(prop.model(), this::modelBox);
            return BrushVolume.of(
                    new Cuboid(box.min().times(prop.scale()[0]), box.max().times(prop.scale()[0])));
        }

        private Cuboid modelBox(int index) {
            Props.Dressed dressed = logic.map().props().models().get(index);
            List<Vec3> points = new ArrayList<>();
            try {
                float[] posed = logic.map()
                        .bundle()
                        .blob(dressed.geometry())
                        .read(Model::decode)
                        .posed(dressed.pose());
                for (int at = 0; at < posed.length; at += Model.VERTEX_FLOATS) {
                    points.add(Vec3.ofBlocks(posed[at], posed[at + 1], posed[at + 2]));
                }
            } catch (BundleException damaged) {
                logic.warn("damaged_map", dressed.source() + " cannot be read, so it has no size; rebuild the map");
            }
            return Cuboid.around(points);
        }
    }
}
