package net.neoforged.neoforge.event;

import net.minecraft.resources.ResourceKey;
import net.minecraft.world.item.CreativeModeTab;
import net.neoforged.bus.api.Event;

public class BuildCreativeModeTabContentsEvent extends Event implements CreativeModeTab.Output {
    public native ResourceKey<CreativeModeTab> getTabKey();
}
