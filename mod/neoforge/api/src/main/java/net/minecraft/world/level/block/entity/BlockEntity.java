package net.minecraft.world.level.block.entity;

import net.minecraft.core.BlockPos;
import net.minecraft.core.HolderLookup;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;
import net.neoforged.neoforge.common.extensions.IBlockEntityExtension;

public abstract class BlockEntity implements IBlockEntityExtension {
    public BlockEntity(BlockEntityType<?> type, BlockPos pos, BlockState state) {}

    public native Level getLevel();

    public native BlockPos getBlockPos();

    public native void setChanged();

    protected native void loadAdditional(CompoundTag tag, HolderLookup.Provider registries);

    protected native void saveAdditional(CompoundTag tag, HolderLookup.Provider registries);
}
