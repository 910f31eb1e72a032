package net.neoforged.neoforge.client.extensions.common;

import com.mojang.blaze3d.vertex.VertexConsumer;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.BlockAndTintGetter;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.FluidState;

public interface IClientFluidTypeExtensions {
    default boolean renderFluid(
            FluidState fluid, BlockAndTintGetter level, BlockPos pos, VertexConsumer vertices, BlockState state) {
        throw new UnsupportedOperationException();
    }
}
