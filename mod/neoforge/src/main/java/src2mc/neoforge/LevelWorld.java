package src2mc.neoforge;

import java.util.Optional;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.state.BlockState;
import src2mc.core.space.Cell;
import src2mc.core.world.Block;
import src2mc.core.world.Marker;
import src2mc.core.world.Plot;
import src2mc.core.world.World;

/** A server's level, as {@link Plot} sees it. */
record LevelWorld(ServerLevel level) implements World {
    @Override
    public int lowestY() {
        return level.getMinBuildHeight();
    }

    @Override
    public int highestY() {
        return level.getMaxBuildHeight() - 1;
    }

    @Override
    public Block block(Cell cell) {
        BlockState state = level.getBlockState(Positions.pos(cell));
        if (state.getBlock() instanceof MapBlock ours) {
            return ours.kind();
        }
        return state.isAir() ? Block.NONE : Block.OTHER;
    }

    @Override
    public void set(Cell cell, Block block) {
        level.setBlock(Positions.pos(cell), state(block), Content.QUIETLY);
    }

    @Override
    public void mark(Cell cell, Marker marker, boolean placeholder) {
        BlockPos pos = Positions.pos(cell);
        if (level.getBlockEntity(pos) instanceof MarkerEntity entity) {
            entity.keep(marker);
            level.setBlock(
                    pos, level.getBlockState(pos).setValue(MarkerBlock.PLACEHOLDER, placeholder), Content.QUIETLY);
        }
    }

    @Override
    public void broadcast(byte[] message) {
        Channel.INDEX.broadcast(level, message);
    }

    @Override
    public void report(String line) {
        Operators.tell(level.getServer(), line);
    }

    /** The IDs in a cell, unless reading them would load its chunk. */
    Optional<Marker> loadedMarker(Cell cell) {
        BlockPos pos = Positions.pos(cell);
        return level.isLoaded(pos) && level.getBlockEntity(pos) instanceof MarkerEntity entity
                ? Optional.ofNullable(entity.marker())
                : Optional.empty();
    }

    private static BlockState state(Block block) {
        return switch (block) {
            case NONE -> Blocks.AIR.defaultBlockState();
            case SURFACE -> Content.SURFACE.get().defaultBlockState();
            case CARRIER -> Content.CARRIER.get().defaultBlockState();
            case WATER -> Content.WATER.get().defaultBlockState();
            case ROOT -> Content.ROOT.get().defaultBlockState();
            case ANCHOR -> Content.ANCHOR.get().defaultBlockState();
            case OTHER -> throw new IllegalArgumentException("maps lay only their own blocks");
        };
    }
}
