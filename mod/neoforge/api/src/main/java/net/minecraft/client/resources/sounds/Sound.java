package net.minecraft.client.resources.sounds;

import net.minecraft.resources.ResourceLocation;
import net.minecraft.util.valueproviders.SampledFloat;

public class Sound {
    public Sound(
            ResourceLocation id,
            SampledFloat volume,
            SampledFloat pitch,
            int weight,
            Type type,
            boolean streams,
            boolean preloads,
            int reach) {}

    public native ResourceLocation getPath();

    public enum Type {
        FILE
    }
}
