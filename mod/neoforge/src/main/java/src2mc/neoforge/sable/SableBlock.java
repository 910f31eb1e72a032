package src2mc.neoforge.sable;

import dev.ryanhcode.sable.api.block.BlockSubLevelCollisionShape;
import dev.ryanhcode.sable.util.LevelAccelerator;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;
import src2mc.neoforge.RigBlock;

/** Entities collide with it, and Sable's rigid bodies do not: a door must not catch on its frame. */
final class SableBlock extends RigBlock implements BlockSubLevelCollisionShape {
    SableBlock(BlockBehaviour.Properties properties) {
        super(properties);
    }

    @Override
    public VoxelShape getSubLevelCollisionShape(BlockGetter view, BlockState state) {
        return Shapes.empty();
    }

    @Override
    protected BlockGetter ownerOf(BlockGetter view, BlockPos pos) {
        return view instanceof LevelAccelerator cache ? cache.getChunk(pos) : view;
    }
}
