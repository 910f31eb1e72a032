package src2mc.core.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import src2mc.core.space.Cell;
import src2mc.core.space.Cuboid;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;
import src2mc.core.table.Shape;

/** A mover or a prop where the logic has it. Points and boxes are the world's, in blocks. */
public final class Body {
    /** A box that is turned askew is cut into pieces no longer than this, so that the boxes around them fit closely. */
    private static final double FINEST = 1.0 / 8;
    /** Rounding in the turn leaves an edge no further than this from where it belongs. */
    private static final double NOISE = 1e-4;

    private static final double SIXTEENTHS = 16;
    private static final List<Vec3> AXES = List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));

    private final int placement;
    private final int entity;
    private final Figure figure;
    private final Pose before;
    private final Pose now;
    private final Cuboid extent;

    /** The poses take the figure into the world, at the start and the end of the last step. */
    Body(int placement, int entity, Figure figure, Pose before, Pose now) {
        this.placement = placement;
        this.entity = entity;
        this.figure = figure;
        this.before = before;
        this.now = now;
        extent = figure.extent().at(now);
    }

    public int placement() {
        return placement;
    }

    public int entity() {
        return entity;
    }

    /** Its shapes by map-local cell, where it was compiled. Copies of one mover or prop give the very same map. */
    public Map<Cell, Shape> cells() {
        return figure.cells();
    }

    /** What takes its {@link #cells} into the world. */
    public Pose pose() {
        return now;
    }

    /** A box around all of it. */
    public Cuboid extent() {
        return extent;
    }

    /** What the last step did to each of its points. */
    public Pose step() {
        return before.inverse().then(now);
    }

    /** As it stood before the last step. */
    public Body earlier() {
        return new Body(placement, entity, figure, before, before);
    }

    /** Its boxes that overlap a region. They are exact at quarter turns, and else stand out by less than an eighth. */
    public List<Cuboid> boxes(Cuboid region) {
        if (!extent.overlaps(region)) {
            return List.of();
        }
        List<Cuboid> found = new ArrayList<>();
        List<Vec3> askew =
                AXES.stream().filter(axis -> !isAlongAnAxis(now.turn(axis))).toList();
        figure.boxes(region.at(now.inverse()), box -> place(box, askew, region, found));
        return found;
    }

    private void place(Cuboid box, List<Vec3> askew, Cuboid region, List<Cuboid> found) {
        Cuboid turned = box.at(now);
        Cuboid placed = new Cuboid(snapped(turned.min()), snapped(turned.max()));
        if (!placed.overlaps(region)) {
            return;
        }
        for (Vec3 axis : askew) {
            double length = box.size().dot(axis);
            if (length > FINEST) {
                Vec3 half = axis.times(length / 2);
                place(new Cuboid(box.min(), box.max().minus(half)), askew, region, found);
                place(new Cuboid(box.min().plus(half), box.max()), askew, region, found);
                return;
            }
        }
        found.add(placed);
    }

    private static boolean isAlongAnAxis(Vec3 unit) {
        return Math.abs(unit.x()) + Math.abs(unit.y()) + Math.abs(unit.z()) < 1 + NOISE;
    }

    private static Vec3 snapped(Vec3 point) {
        return new Vec3(snapped(point.x()), snapped(point.y()), snapped(point.z()));
    }

    private static double snapped(double place) {
        double line = Math.rint(place * SIXTEENTHS) / SIXTEENTHS;
        return Math.abs(line - place) < NOISE ? line + 0.0 : place;
    }
}
