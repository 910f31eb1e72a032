package src2mc.viewer.game;

import java.util.List;
import java.util.stream.IntStream;
import src2mc.core.space.Bounds;
import src2mc.core.space.Cell;
import src2mc.core.space.Cuboid;
import src2mc.core.table.Shape;

/** A box along the world's axes. */
public record Box(Vec min, Vec max) {
    /** Boxes that overlap by less than this only touch. */
    static final double SLACK = 1e-7;

    private static final double SIXTEENTHS = 16;

    static List<Box> of(Shape shape, Cell cell) {
        return IntStream.range(0, shape.count())
                .mapToObj(box -> new Box(
                                new Vec(shape.min(box, Vec.X), shape.min(box, Vec.Y), shape.min(box, Vec.Z))
                                        .times(1 / SIXTEENTHS),
                                new Vec(shape.max(box, Vec.X), shape.max(box, Vec.Y), shape.max(box, Vec.Z))
                                        .times(1 / SIXTEENTHS))
                        .moved(Vec.of(cell)))
                .toList();
    }

    static Box of(Cuboid shared) {
        return new Box(Vec.ofShared(shared.min()), Vec.ofShared(shared.max()));
    }

    Cuboid shared() {
        return new Cuboid(min.shared(), max.shared());
    }

    Box moved(Vec shift) {
        return new Box(min.plus(shift), max.plus(shift));
    }

    Box grown(double margin) {
        return new Box(min.plus(-margin, -margin, -margin), max.plus(margin, margin, margin));
    }

    /** All that it passes through on its way. */
    Box swept(Vec way) {
        return new Box(
                min.plus(Math.min(way.x(), 0), Math.min(way.y(), 0), Math.min(way.z(), 0)),
                max.plus(Math.max(way.x(), 0), Math.max(way.y(), 0), Math.max(way.z(), 0)));
    }

    Bounds cells() {
        return new Bounds(min.cell(), max.cell());
    }

    boolean overlaps(Box other) {
        return overlaps(other, Vec.X) && overlaps(other, Vec.Y) && overlaps(other, Vec.Z);
    }

    private boolean overlaps(Box other, int axis) {
        return min.get(axis) < other.max.get(axis) - SLACK && other.min.get(axis) < max.get(axis) - SLACK;
    }

    /** How far along a unit direction it is past another box. */
    double exit(Box other, Vec direction) {
        double least = Double.POSITIVE_INFINITY;
        for (int axis = Vec.X; axis <= Vec.Z; axis++) {
            double pace = direction.get(axis);
            if (Math.abs(pace) > SLACK) {
                double depth = pace > 0 ? other.max.get(axis) - min.get(axis) : max.get(axis) - other.min.get(axis);
                least = Math.min(least, depth / Math.abs(pace));
            }
        }
        return least;
    }

    /** This, moved back to touch a body that it has entered by less than a depth, so that it stops that body again. */
    Box outside(Box body, double depth) {
        if (!overlaps(body)) {
            return this;
        }
        Box touching = this;
        double least = depth;
        for (int axis = Vec.X; axis <= Vec.Z; axis++) {
            double below = max.get(axis) - body.min.get(axis);
            double above = body.max.get(axis) - min.get(axis);
            if (Math.min(below, above) < least) {
                least = Math.min(below, above);
                touching = moved(Vec.ZERO.with(axis, below < above ? -below : above));
            }
        }
        return touching;
    }

    /** How much of a distance along an axis it can go. As in Minecraft, what it is already inside does not stop it. */
    double travel(int axis, double distance, Box obstacle) {
        if (!overlaps(obstacle, (axis + 1) % 3) || !overlaps(obstacle, (axis + 2) % 3)) {
            return distance;
        }
        double gap = distance > 0 ? obstacle.min.get(axis) - max.get(axis) : min.get(axis) - obstacle.max.get(axis);
        return gap < -SLACK || gap >= Math.abs(distance) ? distance : gap * Math.signum(distance);
    }
}
