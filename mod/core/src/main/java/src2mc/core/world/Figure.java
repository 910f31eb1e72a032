package src2mc.core.world;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import src2mc.core.space.Bounds;
import src2mc.core.space.Cell;
import src2mc.core.space.Cuboid;
import src2mc.core.space.Vec3;
import src2mc.core.table.MoverShapes;
import src2mc.core.table.PropCollision;
import src2mc.core.table.Shape;

/** The collision of one mover, or of one prop in one pose, where it was compiled. It is in map-local blocks. */
final class Figure {
    private static final double SIXTEENTH = 1.0 / 16;

    private final Map<Cell, Shape> cells;
    private final Cuboid extent;

    private Figure(Map<Cell, Shape> cells) {
        this.cells = Collections.unmodifiableMap(cells);
        Bounds bounds =
                cells.keySet().stream().map(Bounds::of).reduce(Bounds::union).orElse(Bounds.of(Cell.ZERO));
        extent = new Cuboid(corner(bounds.min()), corner(bounds.max().plus(1, 1, 1)));
    }

    static Figure of(MoverShapes.Body body) {
        Map<Cell, Shape> cells = new HashMap<>();
        body.collision().forEach((section, shapes) -> {
            for (int at = 0; at < shapes.cells().length; at++) {
                cells.put(section.cell(shapes.cells()[at]), shapes.shapes()[at]);
            }
        });
        return new Figure(cells);
    }

    static Figure of(PropCollision.Pose pose, List<Shape> shapes) {
        Map<Cell, Shape> cells = new HashMap<>();
        for (int at = 0; at < pose.shapes().length; at++) {
            cells.put(pose.cell(at), shapes.get(pose.shapes()[at]));
        }
        return new Figure(cells);
    }

    Map<Cell, Shape> cells() {
        return cells;
    }

    boolean isEmpty() {
        return cells.isEmpty();
    }

    Cuboid extent() {
        return extent;
    }

    /** Gives its boxes in the cells that a region touches. */
    void boxes(Cuboid region, Consumer<Cuboid> found) {
        Bounds touched = cellsOf(new Cuboid(extent.nearest(region.min()), extent.nearest(region.max())));
        Cell size = touched.size();
        if ((double) size.x() * size.y() * size.z() > cells.size()) {
            cells.forEach((cell, shape) -> boxes(touched.contains(cell) ? shape : Shape.EMPTY, cell, found));
        } else {
            forEach(touched, cell -> boxes(cells.getOrDefault(cell, Shape.EMPTY), cell, found));
        }
    }

    static void boxes(Shape shape, Cell cell, Consumer<Cuboid> found) {
        for (int box = 0; box < shape.count(); box++) {
            Vec3 min = new Vec3(shape.min(box, 0), shape.min(box, 1), shape.min(box, 2));
            Vec3 max = new Vec3(shape.max(box, 0), shape.max(box, 1), shape.max(box, 2));
            found.accept(new Cuboid(min.times(SIXTEENTH), max.times(SIXTEENTH)).shifted(corner(cell)));
        }
    }

    static Bounds cellsOf(Cuboid region) {
        return new Bounds(
                Cell.at(region.min().x(), region.min().y(), region.min().z()),
                Cell.at(region.max().x(), region.max().y(), region.max().z()));
    }

    static void forEach(Bounds bounds, Consumer<Cell> action) {
        for (long y = bounds.min().y(); y <= bounds.max().y(); y++) {
            for (long z = bounds.min().z(); z <= bounds.max().z(); z++) {
                for (long x = bounds.min().x(); x <= bounds.max().x(); x++) {
                    action.accept(new Cell((int) x, (int) y, (int) z));
                }
            }
        }
    }

    static Vec3 corner(Cell cell) {
        return new Vec3(cell.x(), cell.y(), cell.z());
    }
}
