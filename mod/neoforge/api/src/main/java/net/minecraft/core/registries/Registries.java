package net.minecraft.core.registries;

import net.minecraft.core.Registry;
import net.minecraft.resources.ResourceKey;
import net.minecraft.world.item.Item;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.entity.BlockEntityType;
import net.minecraft.world.level.material.Fluid;

public class Registries {
    public static final ResourceKey<Registry<Block>> BLOCK = null;

    public static final ResourceKey<Registry<Item>> ITEM = null;

    public static final ResourceKey<Registry<Fluid>> FLUID = null;

    public static final ResourceKey<Registry<BlockEntityType<?>>> BLOCK_ENTITY_TYPE = null;
}
