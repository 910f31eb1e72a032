package src2mc.neoforge;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.minecraft.world.phys.shapes.BooleanOp;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;
import src2mc.core.table.Shape;

/** The game's form of each shape, which is costly to make. Any thread may ask. */
final class VoxelShapes {
    /** Reloads leave shapes behind that no map has any more. */
    private static final int MOST_CACHED = 1 << 16;

    private static final double SIXTEENTH = 1 / 16.0;
    private static final Map<Shape, VoxelShape> CACHE = new ConcurrentHashMap<>();

    private VoxelShapes() {}

    static VoxelShape of(Shape shape) {
        VoxelShape known = CACHE.get(shape);
        if (known != null) {
            return known;
        }
        if (CACHE.size() >= MOST_CACHED) {
            CACHE.clear();
        }
        return CACHE.computeIfAbsent(shape, VoxelShapes::union);
    }

    private static VoxelShape union(Shape shape) {
        VoxelShape union = Shapes.empty();
        for (int box = 0; box < shape.count(); box++) {
            VoxelShape next = Shapes.box(
                    shape.min(box, 0) * SIXTEENTH,
                    shape.min(box, 1) * SIXTEENTH,
                    shape.min(box, 2) * SIXTEENTH,
                    shape.max(box, 0) * SIXTEENTH,
                    shape.max(box, 1) * SIXTEENTH,
                    shape.max(box, 2) * SIXTEENTH);
            union = Shapes.joinUnoptimized(union, next, BooleanOp.OR);
        }
        return union.optimize();
    }
}
