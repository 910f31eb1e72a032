package src2mc.core.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import src2mc.core.space.Vec3;
import src2mc.core.table.Entities;

/** One brush. Its tests are exact: two convex bodies meet unless some axis parts them. */
final class Convex {
    private static final int MOST_PLANES = 256;
    private static final double FAR = 1e6;
    private static final double TINY = 1e-4;

    private record Plane(Vec3 normal, double distance) {
        double height(Vec3 point) {
            return normal.dot(point) - distance;
        }
    }

    private final List<Vec3> normals = new ArrayList<>();
    private final List<Vec3> edges = new ArrayList<>();
    private final List<Vec3> corners = new ArrayList<>();
    private List<Shadow> upright;

    /** How far its corners reach along an axis. */
    private record Shadow(Vec3 axis, double low, double high) {}

    private Convex(List<Plane> planes) {
        for (Plane plane : planes) {
            List<Vec3> face = sheet(plane);
            for (Plane other : planes) {
                face = other == plane ? face : clipped(face, other);
            }
            if (face.size() > 2) {
                addDirection(normals, plane.normal);
                addOutline(face);
            }
        }
    }

    static Convex of(Entities.Brush brush) {
        return new Convex(Stream.of(brush.planes())
                .limit(MOST_PLANES)
                .map(plane ->
                        new Plane(new Vec3(plane[0], -plane[2], plane[1]).unit(), plane[3] * Vec3.UNITS_PER_BLOCK))
                .filter(plane -> plane.normal.length() > 0 && Double.isFinite(plane.distance))
                .toList());
    }

    static Convex box(Vec3 min, Vec3 max) {
        return new Convex(BrushVolume.AXES.stream()
                .flatMap(axis -> Stream.of(new Plane(axis, axis.dot(max)), new Plane(axis.times(-1), -axis.dot(min))))
                .toList());
    }

    List<Vec3> corners() {
        return corners;
    }

    /** The share of {@code move} after which a box along {@code axes} first meets it, or infinity. */
    double sweep(Vec3 middle, Vec3 move, List<Vec3> axes, Vec3 half) {
        double enter = 0;
        double leave = 1;
        for (Shadow shadow :
                axes == BrushVolume.AXES ? upright() : shadows(half.length() > 0 ? parting(axes) : normals)) {
            Vec3 axis = shadow.axis;
            double radius = TINY;
            for (int at = 0; at < 3; at++) {
                radius += Math.abs(axis.dot(axes.get(at))) * half.get(at);
            }
            // Without motion along the axis these are infinite, with the signs that say inside or outside.
            double toLow = (shadow.low - radius - axis.dot(middle)) / axis.dot(move);
            double toHigh = (shadow.high + radius - axis.dot(middle)) / axis.dot(move);
            enter = Math.max(enter, Math.min(toLow, toHigh));
            leave = Math.min(leave, Math.max(toLow, toHigh));
            if (!(enter <= leave)) {
                return Double.POSITIVE_INFINITY;
            }
        }
        return enter;
    }

    /** Most brushes never turn, so their shadows are kept. */
    private List<Shadow> upright() {
        if (upright == null) {
            List<Vec3> distinct = new ArrayList<>();
            parting(BrushVolume.AXES).forEach(axis -> addDirection(distinct, axis));
            upright = shadows(distinct);
        }
        return upright;
    }

    /** Every axis that can part it from a box with these axes. */
    private List<Vec3> parting(List<Vec3> axes) {
        List<Vec3> parting = new ArrayList<>(normals);
        parting.addAll(axes);
        edges.forEach(edge -> axes.forEach(axis -> addCross(parting, edge, axis)));
        return parting;
    }

    private List<Shadow> shadows(List<Vec3> parting) {
        List<Shadow> shadows = new ArrayList<>(parting.size());
        for (Vec3 axis : parting) {
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            for (Vec3 corner : corners) {
                low = Math.min(low, axis.dot(corner));
                high = Math.max(high, axis.dot(corner));
            }
            shadows.add(new Shadow(axis, low, high));
        }
        return shadows;
    }

    private static void addCross(List<Vec3> directions, Vec3 one, Vec3 other) {
        Vec3 across = one.cross(other);
        if (across.length() > TINY) {
            directions.add(across.unit());
        }
    }

    private void addOutline(List<Vec3> face) {
        Vec3 last = face.getLast();
        for (Vec3 corner : face) {
            if (corner.minus(last).length() > TINY) {
                addDirection(edges, corner.minus(last).unit());
            }
            if (corners.stream().allMatch(known -> known.minus(corner).length() > TINY)) {
                corners.add(corner);
            }
            last = corner;
        }
    }

    private static void addDirection(List<Vec3> directions, Vec3 direction) {
        if (directions.stream().allMatch(known -> known.cross(direction).length() > TINY)) {
            directions.add(direction);
        }
    }

    /** A square on a plane that is larger than any map. */
    private static List<Vec3> sheet(Plane plane) {
        Vec3 aside = BrushVolume.AXES.get(Math.abs(plane.normal.z()) < 0.7 ? 2 : 0);
        Vec3 u = plane.normal.cross(aside).unit().times(FAR);
        Vec3 v = plane.normal.cross(u);
        Vec3 middle = plane.normal.times(plane.distance);
        return List.of(middle.plus(u), middle.plus(v), middle.minus(u), middle.minus(v));
    }

    private static List<Vec3> clipped(List<Vec3> face, Plane plane) {
        List<Vec3> kept = new ArrayList<>();
        for (int at = 0; at < face.size(); at++) {
            Vec3 from = face.get(at);
            Vec3 to = face.get((at + 1) % face.size());
            double start = plane.height(from);
            double end = plane.height(to);
            if (start <= TINY) {
                kept.add(from);
            }
            if (Math.min(start, end) < -TINY && Math.max(start, end) > TINY) {
                kept.add(from.towards(to, start / (start - end)));
            }
        }
        return kept;
    }
}
