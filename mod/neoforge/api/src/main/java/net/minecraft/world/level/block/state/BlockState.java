package net.minecraft.world.level.block.state;

public class BlockState extends BlockBehaviour.BlockStateBase {}
