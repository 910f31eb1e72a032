package net.minecraft.client.sounds;

import net.minecraft.resources.ResourceLocation;

public class WeighedSoundEvents {
    public WeighedSoundEvents(ResourceLocation id, String subtitle) {}
}
