package src2mc.neoforge;

import net.minecraft.core.BlockPos;
import net.minecraft.world.phys.Vec3;
import src2mc.core.space.Cell;

/** Between the game's positions and cells. */
final class Positions {
    private Positions() {}

    static Cell cell(BlockPos pos) {
        return new Cell(pos.getX(), pos.getY(), pos.getZ());
    }

    static Cell cell(Vec3 point) {
        return Cell.at(point.x, point.y, point.z);
    }

    static BlockPos pos(Cell cell) {
        return new BlockPos(cell.x(), cell.y(), cell.z());
    }
}
