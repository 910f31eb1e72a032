package src2mc.neoforge;

import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.LevelReader;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.Fluid;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;
import net.neoforged.neoforge.fluids.FluidType;

/** A fluid that never ticks, and so never spreads. It stands as high in each cell as the map's water does. */
final class StillWater extends Fluid {
    private static final int FULL = 8;
    private static final float RESISTANCE = 100;

    @Override
    public FluidType getFluidType() {
        return Content.LIQUID_TYPE.get();
    }

    @Override
    public float getHeight(FluidState state, BlockGetter level, BlockPos pos) {
        int sixteenths = Sceneries.of(level).liquidHeight(Positions.cell(pos));
        return sixteenths == 0 ? getOwnHeight(state) : sixteenths / 16f;
    }

    @Override
    public float getOwnHeight(FluidState state) {
        return 1;
    }

    @Override
    public VoxelShape getShape(FluidState state, BlockGetter level, BlockPos pos) {
        return Shapes.box(0, 0, 0, 1, getHeight(state, level, pos), 1);
    }

    @Override
    public Vec3 getFlow(BlockGetter level, BlockPos pos, FluidState state) {
        return Vec3.ZERO;
    }

    @Override
    public boolean canBeReplacedWith(FluidState state, BlockGetter level, BlockPos pos, Fluid other, Direction from) {
        return false;
    }

    @Override
    public BlockState createLegacyBlock(FluidState state) {
        return Content.WATER.get().defaultBlockState();
    }

    @Override
    public boolean isSource(FluidState state) {
        return true;
    }

    @Override
    public int getAmount(FluidState state) {
        return FULL;
    }

    @Override
    public int getTickDelay(LevelReader level) {
        return 0;
    }

    @Override
    public float getExplosionResistance() {
        return RESISTANCE;
    }

    @Override
    public Item getBucket() {
        return Items.AIR;
    }
}
