package net.neoforged.neoforge.client.event;

import net.minecraft.client.gui.LayeredDraw;
import net.minecraft.resources.ResourceLocation;
import net.neoforged.bus.api.Event;

public class RegisterGuiLayersEvent extends Event {
    public native void registerAboveAll(ResourceLocation id, LayeredDraw.Layer layer);
}
