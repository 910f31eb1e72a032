package src2mc.core.light;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;
import src2mc.core.table.Ambient;
import src2mc.core.table.Cells;
import src2mc.core.table.MapData;
import src2mc.core.table.Visibility;
import src2mc.core.table.WorldLights;

/** The light on a model that has none baked: the ambient cube, with the strongest lamps added to its sides. */
public final class ModelLight {
    private static final int LAMPS = 4;
    private static final int CANDIDATES = 16;
    private static final double NEAREST = 1 / 32.0;
    private static final double RAY_STEP = 0.5;
    private static final double RAY_BLOCKS = 128;

    /** What one lamp sends to a point, shadows aside. */
    private record Beam(double[] towards, double distance, float[] color, double share) {
        double strength() {
            return share * (color[0] + color[1] + color[2]);
        }
    }

    private final MapData map;
    private final List<WorldLights.Lamp> lamps;
    private final Map<Section, BitSet> surfaces = new ConcurrentHashMap<>();

    public ModelLight(MapData map) {
        this.map = map;
        lamps = map.worldLights().lights().stream()
                .filter(lamp -> !lamp.inAmbient())
                .toList();
    }

    /** The {@link Ambient} cube at a map-local point. It is 1 on all sides in a map without light. */
    public float[] at(float[] point, Styles styles) {
        float[] cube = new float[Ambient.CUBE_FLOATS];
        if (map.ambient().isEmpty()) {
            Arrays.fill(cube, 1);
            return cube;
        }
        Visibility tree = map.visibility().orElseThrow();
        int leaf = tree.leafAt(point[0], point[1], point[2]);
        map.ambient().orElseThrow().sample(leaf, point[0], point[1], point[2], cube);
        int cluster = tree.leaves().get(leaf).cluster();
        lamps.stream()
                .filter(lamp -> styles.isOn(lamp.style()))
                .filter(lamp -> lamp.isSun()
                        || lamp.cluster() == null
                        || tree.sees(cluster, new int[] {Math.max(0, lamp.cluster())}))
                .map(lamp -> beam(lamp, point))
                .filter(beam -> beam.strength() > 0 && Double.isFinite(beam.strength()))
                .sorted(Comparator.comparingDouble(Beam::strength).reversed())
                .limit(CANDIDATES)
                .filter(beam -> isClear(beam, point))
                .limit(LAMPS)
                .forEach(beam -> add(beam, cube));
        return cube;
    }

    private static Beam beam(WorldLights.Lamp lamp, float[] point) {
        double[] way = new double[3];
        Arrays.setAll(
                way, axis -> lamp.isSun() ? -lamp.direction()[axis] * RAY_BLOCKS : lamp.position()[axis] - point[axis]);
        double distance = Math.max(NEAREST, Math.sqrt(way[0] * way[0] + way[1] * way[1] + way[2] * way[2]));
        Arrays.setAll(way, axis -> way[axis] / distance);
        if (lamp.isSun()) {
            return new Beam(way, distance, lamp.color(), 1);
        }
        float[] falloff = lamp.falloff();
        double share = lamp.radius() != null && distance > lamp.radius()
                ? 0
                : 1 / (falloff[0] + (falloff[1] + falloff[2] * distance) * distance);
        if (lamp.cone() != null) {
            float[] cone = lamp.cone();
            float[] aim = lamp.direction();
            double cosine = -(way[0] * aim[0] + way[1] * aim[1] + way[2] * aim[2]);
            if (cosine < cone[0]) {
                share *= cosine <= cone[1] ? 0 : Math.pow((cosine - cone[1]) / (cone[0] - cone[1]), cone[2]);
            }
        }
        return new Beam(way, distance, lamp.color(), share);
    }

    /** A block at either end is ignored, since lamps and props are often sunk in walls. */
    private boolean isClear(Beam beam, float[] point) {
        for (double along = 1; along < Math.min(beam.distance, RAY_BLOCKS) - 1; along += RAY_STEP) {
            Cell cell = Cell.at(
                    point[0] + beam.towards[0] * along,
                    point[1] + beam.towards[1] * along,
                    point[2] + beam.towards[2] * along);
            if (surfaces.computeIfAbsent(cell.section(), this::surfacesOf).get(cell.index())) {
                return false;
            }
        }
        return true;
    }

    private BitSet surfacesOf(Section section) {
        return map.cells().read(section).map(Cells::surfaces).orElseGet(BitSet::new);
    }

    private static void add(Beam beam, float[] cube) {
        for (int axis = 0; axis < 3; axis++) {
            int side = 2 * axis + (beam.towards[axis] < 0 ? 1 : 0);
            for (int channel = 0; channel < 3; channel++) {
                cube[3 * side + channel] +=
                        (float) (Math.abs(beam.towards[axis]) * beam.share * Math.max(0, beam.color[channel]));
            }
        }
    }
}
