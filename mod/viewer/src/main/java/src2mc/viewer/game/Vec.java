package src2mc.viewer.game;

import src2mc.core.space.Cell;
import src2mc.core.space.Vec3;

/** A point or a direction, in blocks. */
public record Vec(double x, double y, double z) {
    static final int X = 0;
    static final int Y = 1;
    static final int Z = 2;
    static final Vec ZERO = new Vec(0, 0, 0);

    /** From a position as Hammer shows it. */
    public static Vec ofSource(double x, double y, double z) {
        return new Vec(x, z, -y).times(1 / Vec3.UNITS_PER_BLOCK);
    }

    /** From the core's kind of vector, with the same numbers. */
    public static Vec ofShared(Vec3 blocks) {
        return new Vec(blocks.x(), blocks.y(), blocks.z());
    }

    /** The inverse of {@link #ofShared}. */
    public Vec3 shared() {
        return new Vec3(x, y, z);
    }

    static Vec of(Cell cell) {
        return new Vec(cell.x(), cell.y(), cell.z());
    }

    /** The unit vector for Source's degrees. */
    static Vec heading(double pitch, double yaw) {
        double level = Math.cos(Math.toRadians(pitch));
        return new Vec(
                level * Math.cos(Math.toRadians(yaw)),
                -Math.sin(Math.toRadians(pitch)),
                -level * Math.sin(Math.toRadians(yaw)));
    }

    /** The inverse of {@link #ofSource}. */
    public Vec toSource() {
        return new Vec(x, -z, y).times(Vec3.UNITS_PER_BLOCK);
    }

    public double get(int axis) {
        return axis == X ? x : axis == Y ? y : z;
    }

    Vec with(int axis, double value) {
        return new Vec(axis == X ? value : x, axis == Y ? value : y, axis == Z ? value : z);
    }

    Vec plus(Vec other) {
        return plus(other.x, other.y, other.z);
    }

    Vec plus(double dx, double dy, double dz) {
        return new Vec(x + dx, y + dy, z + dz);
    }

    Vec minus(Vec other) {
        return plus(-other.x, -other.y, -other.z);
    }

    Vec times(double factor) {
        return new Vec(x * factor, y * factor, z * factor);
    }

    double levelLength() {
        return Math.hypot(x, z);
    }

    Cell cell() {
        return Cell.at(x, y, z);
    }
}
