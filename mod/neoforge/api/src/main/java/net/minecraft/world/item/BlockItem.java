package net.minecraft.world.item;

import net.minecraft.world.level.block.Block;

public class BlockItem extends Item {
    public BlockItem(Block block, Item.Properties properties) {}
}
