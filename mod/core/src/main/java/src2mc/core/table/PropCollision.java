package src2mc.core.table;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import src2mc.core.bundle.Fault;
import src2mc.core.bundle.Wire;
import src2mc.core.space.Cell;

/** {@code prop_collision.bin}: each solid prop's shape in each cell. */
public record PropCollision(List<Shape> shapes, List<Solid> props) {
    private static final int WIDEST = 1 << 25;

    /** The first pose is the prop as it stands. One that {@code rides} a mover has no blocks of its own. */
    public record Solid(String id, boolean rides, List<Pose> poses) {}

    /** The cells are at {@code base} plus (x, y, z), and {@code shapes} are indices. */
    public record Pose(List<Integer> sequences, Cell base, int[] x, int[] y, int[] z, int[] shapes) {
        public Cell cell(int at) {
            return base.plus(x[at], y[at], z[at]);
        }
    }

    static PropCollision decode(ByteBuffer bytes) {
        Wire wire = Wire.table(bytes, "S2PC");
        List<Shape> shapes = wire.shortList(Shape::decodePacked);
        int hulls = wire.shortList(Wire::text).size();
        return wire.finish(new PropCollision(shapes, wire.shortList(row -> solid(row, shapes.size(), hulls))));
    }

    private static Solid solid(Wire wire, int shapes, int hulls) {
        String id = wire.text();
        boolean rides = wire.flag();
        Wire.index(wire.varint(), hulls + 1, "hull");
        List<Pose> poses = wire.shortList(row -> pose(row, shapes));
        Fault.CORRUPT_TABLE.unless(!poses.isEmpty(), "a prop has no pose");
        return new Solid(id, rides, poses);
    }

    private static Pose pose(Wire wire, int shapes) {
        List<Integer> sequences = wire.shortList(Wire::varint);
        Cell base = wire.cell();
        int count = wire.varint();
        Pose pose = new Pose(
                sequences,
                base,
                wire.deltas(count),
                wire.deltas(count),
                wire.deltas(count),
                wire.indices(count, shapes, "shape"));
        boolean isCompact = Stream.of(pose.x, pose.y, pose.z)
                .flatMapToInt(Arrays::stream)
                .allMatch(at -> -WIDEST <= at && at <= WIDEST);
        Fault.LIMIT_EXCEEDED.unless(isCompact, "a prop is absurdly large");
        return pose;
    }
}
