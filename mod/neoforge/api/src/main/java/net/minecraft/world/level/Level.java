package net.minecraft.world.level;

import net.minecraft.core.BlockPos;
import net.minecraft.resources.ResourceKey;
import net.minecraft.world.TickRateManager;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.lighting.LevelLightEngine;
import net.minecraft.world.level.material.FluidState;

public abstract class Level implements LevelAccessor {
    public native BlockState getBlockState(BlockPos pos);

    public native FluidState getFluidState(BlockPos pos);

    public native BlockEntity getBlockEntity(BlockPos pos);

    public native boolean setBlock(BlockPos pos, BlockState state, int flags);

    public native boolean isLoaded(BlockPos pos);

    public native ResourceKey<Level> dimension();

    public native LevelLightEngine getLightEngine();

    public native TickRateManager tickRateManager();
}
