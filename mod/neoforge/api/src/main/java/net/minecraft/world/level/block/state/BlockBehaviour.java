package net.minecraft.world.level.block.state;

import net.minecraft.core.BlockPos;
import net.minecraft.world.item.context.BlockPlaceContext;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.RenderShape;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.level.material.PushReaction;
import net.minecraft.world.phys.shapes.CollisionContext;
import net.minecraft.world.phys.shapes.VoxelShape;

public abstract class BlockBehaviour {
    protected native VoxelShape getShape(BlockState state, BlockGetter level, BlockPos pos, CollisionContext context);

    protected native VoxelShape getCollisionShape(
            BlockState state, BlockGetter level, BlockPos pos, CollisionContext context);

    protected native RenderShape getRenderShape(BlockState state);

    protected native FluidState getFluidState(BlockState state);

    protected native int getLightBlock(BlockState state, BlockGetter level, BlockPos pos);

    protected native boolean propagatesSkylightDown(BlockState state, BlockGetter level, BlockPos pos);

    protected native float getShadeBrightness(BlockState state, BlockGetter level, BlockPos pos);

    protected native boolean canBeReplaced(BlockState state, BlockPlaceContext context);

    protected native void onPlace(BlockState state, Level level, BlockPos pos, BlockState before, boolean moved);

    protected native void onRemove(BlockState state, Level level, BlockPos pos, BlockState after, boolean moved);

    public static class Properties {
        public static native Properties of();

        public native Properties strength(float hardness, float resistance);

        public native Properties dynamicShape();

        public native Properties noOcclusion();

        public native Properties forceSolidOn();

        public native Properties replaceable();

        public native Properties noLootTable();

        public native Properties pushReaction(PushReaction reaction);
    }

    public abstract static class BlockStateBase extends StateHolder<Block, BlockState> {
        public native Block getBlock();

        public native boolean isAir();

        public native VoxelShape getCollisionShape(BlockGetter level, BlockPos pos);
    }
}
