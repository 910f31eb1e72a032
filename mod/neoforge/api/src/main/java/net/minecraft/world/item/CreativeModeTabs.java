package net.minecraft.world.item;

import net.minecraft.resources.ResourceKey;

public class CreativeModeTabs {
    public static final ResourceKey<CreativeModeTab> FUNCTIONAL_BLOCKS = null;
}
