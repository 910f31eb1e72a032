package src2mc.neoforge;

import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.FluidState;

/** A carrier that holds a map's water. */
final class WaterBlock extends MapBlock {
    WaterBlock(BlockBehaviour.Properties properties) {
        super(src2mc.core.world.Block.WATER, properties);
    }

    @Override
    public FluidState getFluidState(BlockState state) {
        return Content.LIQUID.get().defaultFluidState();
    }
}
