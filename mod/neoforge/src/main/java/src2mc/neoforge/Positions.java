package src2mc.neoforge;

import net.minecraft.core.BlockPos;
import src2mc.core.space.Cell;
import src2mc.core.space.Vec3;

/** Between the game's positions and {@code core}'s. */
public final class Positions {
    private Positions() {}

    public static Cell cell(BlockPos pos) {
        return new Cell(pos.getX(), pos.getY(), pos.getZ());
    }

    static Cell cell(net.minecraft.world.phys.Vec3 point) {
        return Cell.at(point.x, point.y, point.z);
    }

    public static Vec3 point(net.minecraft.world.phys.Vec3 point) {
        return new Vec3(point.x, point.y, point.z);
    }

    public static BlockPos pos(Cell cell) {
        return new BlockPos(cell.x(), cell.y(), cell.z());
    }
}
