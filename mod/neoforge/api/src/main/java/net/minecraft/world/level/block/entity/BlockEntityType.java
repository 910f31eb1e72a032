package net.minecraft.world.level.block.entity;

import com.mojang.datafixers.types.Type;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;

public class BlockEntityType<T extends BlockEntity> {
    public interface BlockEntitySupplier<T extends BlockEntity> {
        T create(BlockPos pos, BlockState state);
    }

    public static final class Builder<T extends BlockEntity> {
        public static native <T extends BlockEntity> Builder<T> of(
                BlockEntitySupplier<? extends T> factory, Block... blocks);

        public native BlockEntityType<T> build(Type<?> fixerType);
    }
}
