package net.minecraft.world.level.block;

import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.block.state.StateDefinition;
import net.neoforged.neoforge.common.extensions.IBlockExtension;

public class Block extends BlockBehaviour implements IBlockExtension {
    public Block(BlockBehaviour.Properties properties) {}

    public final native BlockState defaultBlockState();

    protected final native void registerDefaultState(BlockState state);

    protected native void createBlockStateDefinition(StateDefinition.Builder<Block, BlockState> builder);
}
