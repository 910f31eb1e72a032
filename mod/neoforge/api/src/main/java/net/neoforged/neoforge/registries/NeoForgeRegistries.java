package net.neoforged.neoforge.registries;

import net.minecraft.core.Registry;
import net.minecraft.resources.ResourceKey;
import net.neoforged.neoforge.fluids.FluidType;

public class NeoForgeRegistries {
    public static final class Keys {
        public static final ResourceKey<Registry<FluidType>> FLUID_TYPES = null;
    }
}
