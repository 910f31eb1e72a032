package net.minecraft.world.entity.ai.attributes;

import net.minecraft.resources.ResourceLocation;

public class AttributeInstance {
    public native void addOrUpdateTransientModifier(AttributeModifier modifier);

    public native boolean removeModifier(ResourceLocation id);
}
