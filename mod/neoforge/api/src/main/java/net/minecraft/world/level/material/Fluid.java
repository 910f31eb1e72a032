package net.minecraft.world.level.material;

import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.item.Item;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.LevelReader;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.VoxelShape;
import net.neoforged.neoforge.fluids.FluidType;

public abstract class Fluid {
    public final native FluidState defaultFluidState();

    public native FluidType getFluidType();

    public abstract Item getBucket();

    protected abstract boolean canBeReplacedWith(
            FluidState state, BlockGetter level, BlockPos pos, Fluid other, Direction from);

    protected abstract Vec3 getFlow(BlockGetter level, BlockPos pos, FluidState state);

    public abstract int getTickDelay(LevelReader level);

    protected abstract float getExplosionResistance();

    public abstract float getHeight(FluidState state, BlockGetter level, BlockPos pos);

    public abstract float getOwnHeight(FluidState state);

    protected abstract BlockState createLegacyBlock(FluidState state);

    public abstract boolean isSource(FluidState state);

    public abstract int getAmount(FluidState state);

    public abstract VoxelShape getShape(FluidState state, BlockGetter level, BlockPos pos);
}
