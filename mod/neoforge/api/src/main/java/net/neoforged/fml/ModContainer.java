package net.neoforged.fml;

import net.neoforged.fml.config.IConfigSpec;
import net.neoforged.fml.config.ModConfig;

public abstract class ModContainer {
    public native void registerConfig(ModConfig.Type type, IConfigSpec spec);
}
